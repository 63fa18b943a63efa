using UnityEngine;

public class FirstPersonMover : MonoBehaviour
{
    [SerializeField, Range(0, 10)] float maxSpeed = 3;

    float Along(string axis) => Input.GetAxis(axis) * maxSpeed * Time.deltaTime;

    void Update() => transform.Translate(Along("Horizontal"), 0, Along("Vertical"));
}
