using UnityEngine;

public class SmoothTurnMover : MonoBehaviour
{
    [SerializeField] float walkSpeed = 5, runSpeed = 10, turnSmoothTime = 0.13f, speedSmoothTime = 0.13f;
    [SerializeField] Animator puppet;
    float spin;

    void Update()
    {
        float across = Input.GetAxisRaw("Horizontal"), ahead = Input.GetAxisRaw("Vertical");
        float effort = 0;
        if (across != 0 || ahead != 0)
        {
            bool hurried = Input.GetKey("left shift");
            effort = hurried ? 0.75f : 0.25f;
            transform.Translate(0, 0, Time.deltaTime * (hurried ? runSpeed : walkSpeed));
            float bearing = Camera.main.transform.eulerAngles.y + Mathf.Rad2Deg * Mathf.Atan2(across, ahead);
            float eased = Mathf.SmoothDampAngle(transform.eulerAngles.y, bearing, ref spin, turnSmoothTime);
            transform.rotation = Quaternion.AngleAxis(eased, Vector3.up);
        }
        puppet.SetFloat("speedPercent", effort, speedSmoothTime, Time.deltaTime);
    }
}

public class Orbit : MonoBehaviour
{
    [SerializeField] float mouseSensitivity = 10;
    Vector2 aim;

    void LateUpdate()
    {
        aim += mouseSensitivity * new Vector2(-Input.GetAxis("Mouse Y"), Input.GetAxis("Mouse X"));
        aim.x = Mathf.Clamp(aim.x, -35, 60);
        transform.eulerAngles = aim;
    }
}
