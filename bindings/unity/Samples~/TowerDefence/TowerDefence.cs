using System.Collections.Generic;
using UnityEngine;

namespace Astar.Samples
{
    /// <summary>
    /// Creeps walk from a gate to a keep, and towers shoot those that they see. A click builds a
    /// tower where it cuts nobody off, or sells one. See the README beside this file.
    /// </summary>
    public sealed class TowerDefence : MonoBehaviour
    {
        public NavMap map;
        public Transform gate;
        public Transform keep;
        public NavMapAgent creepPrefab;
        public NavMapObstacle towerPrefab;

        [Tooltip("Optional. Shown under the pointer where a tower may be built.")]
        public GameObject preview;

        public int lives = 20;
        public float secondsBetweenCreeps = 2;

        [Tooltip("How long one tower takes to kill a creep.")]
        public float secondsToKill = 3;

        [Tooltip("In world units.")]
        public float towerRange = 3;

        private readonly List<Creep> creeps = new List<Creep>();
        private readonly List<NavMapObstacle> towers = new List<NavMapObstacle>();
        private readonly NavRect[] goal = new NavRect[1];
        private NavPoint[] starts = new NavPoint[1];
        private float untilCreep;

        public int Kills { get; private set; }

        private void Update()
        {
            if (lives <= 0)
            {
                return;
            }
            untilCreep -= Time.deltaTime;
            if (untilCreep <= 0)
            {
                untilCreep += secondsBetweenCreeps;
                Spawn();
            }
            foreach (NavMapObstacle tower in towers)
            {
                Shoot(tower);
            }
#if ENABLE_LEGACY_INPUT_MANAGER
            Point(Input.mousePosition, Input.GetMouseButtonDown(0));
#else
            var pointer = UnityEngine.InputSystem.Pointer.current;
            if (pointer != null)
            {
                Point(pointer.position.ReadValue(), pointer.press.wasPressedThisFrame);
            }
#endif
        }

        private void Spawn()
        {
            var creep = new Creep
            {
                Agent = Instantiate(creepPrefab, gate.position, Quaternion.identity),
                Health = secondsToKill,
            };
            creep.Agent.SetDestination(keep.position);
            creep.Agent.arrived.AddListener(() =>
            {
                lives--;
                Remove(creep);
            });
            creeps.Add(creep);
        }

        private void Shoot(NavMapObstacle tower)
        {
            Vector3 from = tower.transform.position;
            foreach (Creep creep in creeps)
            {
                Vector3 to = creep.Agent.transform.position;
                if (Vector3.Distance(from, to) <= towerRange && Sees(tower, creep.Agent.Point))
                {
                    creep.Health -= Time.deltaTime;
                    if (creep.Health <= 0)
                    {
                        Kills++;
                        Remove(creep);
                    }
                    return;
                }
            }
        }

        // From its nearest cell, or a large tower would hide the creep from itself.
        private bool Sees(NavMapObstacle tower, NavPoint target) =>
            map.Grid.HasSight(tower.Area.Clamp(target), target);

        private void Remove(Creep creep)
        {
            creeps.Remove(creep);
            // It lasts to the end of the frame, in which it could still arrive.
            creep.Agent.Stop();
            Destroy(creep.Agent.gameObject);
        }

        private void Point(Vector3 screen, bool clicked)
        {
            Vector3 world = map.Pick(Camera.main.ScreenPointToRay(screen));
            NavRect site = map.WorldToArea(world, towerPrefab.size);
            bool allowed = MayBuild(site);
            if (preview != null)
            {
                preview.SetActive(allowed);
                preview.transform.position = map.AreaToWorld(site);
            }
            if (clicked && allowed)
            {
                towers.Add(Instantiate(towerPrefab, map.AreaToWorld(site), Quaternion.identity));
            }
            else if (clicked)
            {
                Sell(map.WorldToPoint(world));
            }
        }

        // On free ground, with no creep on it or stepping into it, and cutting nobody off.
        private bool MayBuild(NavRect site)
        {
            var options = new NavOptions { Mover = creepPrefab.mover };
            int size = map.Grid.GetMoverSize(options.Mover);
            if (starts.Length <= creeps.Count)
            {
                starts = new NavPoint[2 * creeps.Count];
            }
            starts[0] = map.WorldToPoint(gate.position, size);
            for (int i = 0; i < creeps.Count; i++)
            {
                starts[i + 1] = creeps[i].Agent.Point;
            }
            goal[0] = new NavRect(map.WorldToPoint(keep.position, size));
            var everyone = new System.ReadOnlySpan<NavPoint>(starts, 0, creeps.Count + 1);
            return map.Grid.IsWalkable(site)
                && map.GetAgentsWithin(site) == 0
                && map.Grid.CanPlace(site, everyone, goal, options);
        }

        private void Sell(NavPoint cell)
        {
            int index = towers.FindIndex(tower => tower.Area.Contains(cell));
            if (index >= 0)
            {
                Destroy(towers[index].gameObject);
                towers.RemoveAt(index);
            }
        }

        private sealed class Creep
        {
            public NavMapAgent Agent;
            public float Health;
        }
    }
}
