using UnityEngine;

namespace Astar.Samples
{
    /// <summary>
    /// Walks to the place that you click, or as close as there is room. Put it on any number of
    /// units in a scene that has a <see cref="NavMap"/> and a main camera.
    /// </summary>
    [RequireComponent(typeof(NavMapAgent))]
    public sealed class ClickToMove : MonoBehaviour
    {
        private void Update()
        {
#if ENABLE_LEGACY_INPUT_MANAGER
            if (Input.GetMouseButtonDown(0))
            {
                GoTo(Input.mousePosition);
            }
#else
            var pointer = UnityEngine.InputSystem.Pointer.current;
            if (pointer != null && pointer.press.wasPressedThisFrame)
            {
                GoTo(pointer.position.ReadValue());
            }
#endif
        }

        // Agents that are told the same place in one frame go there as one group.
        private void GoTo(Vector3 screen)
        {
            var agent = GetComponent<NavMapAgent>();
            Vector3 place = agent.Map.Pick(Camera.main.ScreenPointToRay(screen));
            NavMapAgent.Gather(new[] { agent }, place);
        }
    }
}
