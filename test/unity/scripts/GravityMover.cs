using UnityEngine;

public class GravityMover : MonoBehaviour
{
    [SerializeField] float speed = 4, gravity = -12, maxFall = 10, groundedSpeed = -1;
    [SerializeField] CharacterController capsule;
    float climb;

    float Pulled(float before, bool standing)
    {
        float after = (standing && before < 0 ? groundedSpeed : before) + gravity * Time.deltaTime;
        return Mathf.Max(-maxFall, after);
    }

    float Along(string axis) => speed * Input.GetAxisRaw(axis);

    void Update()
    {
        climb = Pulled(climb, capsule.isGrounded);
        capsule.Move(Time.deltaTime * new Vector3(Along("Horizontal"), climb, Along("Vertical")));
    }
}
