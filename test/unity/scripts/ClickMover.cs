using UnityEngine;

// Goes where the game tells it to.
public class ClickMover : MonoBehaviour
{
    [SerializeField] float walkSpeed = 6, rotationSpeed = 360;
    [SerializeField] CharacterController capsule;
    bool arrived;
    Vector3 goal, drift;
    Vector3? order;

    public bool IsIdle() => arrived;
    public void StopMove() => goal = transform.position;
    public void SetDirection(Vector3 way) => order = Flat(way).normalized;

    public void SetDestination(Vector3 spot)
    {
        arrived = false;
        goal = spot;
    }

    static Vector3 Flat(Vector3 way) => new(way.x, 0, way.z);

    void Awake() => StopMove();

    void Steer()
    {
        var gap = Flat(goal - transform.position);
        arrived |= gap.magnitude < 0.6f;
        drift = Flat(Vector3.Lerp(drift, gap.normalized * (arrived ? 0 : walkSpeed), 5 * Time.deltaTime));
        if (order == null && (arrived || drift.magnitude <= 0.1f)) return;
        var wanted = Quaternion.LookRotation(order ?? gap);
        transform.rotation = Quaternion.RotateTowards(transform.rotation, wanted, Time.deltaTime * rotationSpeed);
    }

    void Update()
    {
        bool standing = capsule.isGrounded;
        if (standing) Steer();
        drift.y -= 9.8f * Time.deltaTime;
        capsule.Move(Time.deltaTime * drift - new Vector3(0, standing ? 1 : 0, 0));
        arrived |= capsule.velocity.sqrMagnitude < 0.01f;
        if (order is Vector3 facing && Vector3.Dot(facing, transform.forward) > 0.99f) order = null;
    }
}
