using UnityEngine;
using UnityEngine.AI;

// The path only advises: the animation does the moving.
public class GuardMover : MonoBehaviour
{
    [SerializeField] float deadZone = 5, speedDampTime = 0.1f, angularSpeedDampTime = 0.7f, angleResponseTime = 0.6f;
    [SerializeField] NavMeshAgent guide;
    [SerializeField] Animator puppet;
    public bool playerInSight;
    public Vector3 playerPosition, destination;

    void OnEnable()
    {
        guide.updateRotation = false;
        puppet.SetLayerWeight(3, 0.5f);
    }

    float TurnTo(Vector3 way) =>
        way == Vector3.zero ? 0 : Mathf.Deg2Rad * Vector3.SignedAngle(transform.forward, way, Vector3.up);

    void Update()
    {
        guide.SetDestination(destination);
        var path = playerInSight ? Vector3.zero : guide.desiredVelocity;
        float pace = Mathf.Abs(Vector3.Dot(path, transform.forward));
        float turn = TurnTo(playerInSight ? playerPosition - transform.position : path);
        bool onCourse = !playerInSight && Mathf.Abs(turn) * Mathf.Rad2Deg < deadZone;
        if (onCourse && path != Vector3.zero) transform.forward = path;
        puppet.SetFloat("Speed", pace, speedDampTime, Time.deltaTime);
        puppet.SetFloat("AngularSpeed", onCourse ? 0 : turn / angleResponseTime, angularSpeedDampTime, Time.deltaTime);
    }

    void OnAnimatorMove()
    {
        transform.rotation *= puppet.deltaRotation;
        guide.velocity = puppet.velocity;
    }
}
