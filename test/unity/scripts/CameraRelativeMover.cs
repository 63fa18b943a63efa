using UnityEngine;

// Walks the way that the screen shows.
public class CameraRelativeMover : MonoBehaviour
{
    [SerializeField] float maxSpeed = 3;
    [SerializeField] bool faceMovement = true;
    [SerializeField] Transform viewCamera;
    [SerializeField] Animator puppet;

    static Vector3 Level(Vector3 way)
    {
        way.y = 0;
        return way.normalized;
    }

    void Update()
    {
        var wish = Level(viewCamera.right) * Input.GetAxis("Horizontal");
        wish += Level(viewCamera.forward) * Input.GetAxis("Vertical");
        if (wish.sqrMagnitude > 1) wish.Normalize();
        Stride(wish);
        Show(transform.InverseTransformDirection(wish));
    }

    void Stride(Vector3 wish)
    {
        if (wish == Vector3.zero) return;
        transform.Translate(maxSpeed * Time.deltaTime * wish, Space.World);
        if (faceMovement) transform.rotation = Quaternion.LookRotation(wish);
    }

    void Show(Vector3 own)
    {
        puppet.SetFloat("MoveX", own.x);
        puppet.SetFloat("MoveY", own.z);
    }
}
