#if UNITY_2021_3_OR_NEWER
using System;
using UnityEngine;

namespace Astar
{
    /// <summary>
    /// Keeps a transform and a unit of a crowd together, whichever of them moves. The transform is
    /// at a place on the plane, plus the ground's rise, plus an offset of its own.
    /// </summary>
    internal sealed class AgentBody
    {
        private readonly SceneGrid scene;
        private readonly Transform transform;
        private Vector3 flat;
        private Vector3 rise;
        private Vector3 offset;

        // Where the transform and the unit were when they were last compared.
        private Vector3 placed;
        private Vector3 drawn;

        public AgentBody(SceneGrid scene, Transform transform, NavUnit unit)
        {
            this.scene = scene;
            this.transform = transform;
            Unit = unit;
            Size = scene.Grid.GetMoverSize(unit.Mover);
            placed = transform.position;
            flat = scene.Surface.Flatten(placed);
            rise = scene.Surface.Rise(flat);
            offset = placed - flat - rise;
            Id = Crowd.Add(unit, PositionAt(flat));
            Warp(flat);
        }

        public int Id { get; }

        public int Size { get; private set; }

        public NavUnit Unit { get; private set; }

        public NavPose Pose => Crowd.GetPose(Id);

        private NavCrowd Crowd => scene.Agents.Crowd;

        private NavSpace Space => scene.Surface.Space;

        public void Change(NavUnit unit)
        {
            Crowd.Change(Id, unit);
            Unit = unit;
            Size = scene.Grid.GetMoverSize(unit.Mover);
        }

        /// <summary>Where the transform is when the unit stands at a position.</summary>
        public Vector3 PlaceAt(NavPoint position) =>
            scene.Surface.PointToWorld(position, Size) + offset;

        /// <summary>Whether its footprint or its disc overlaps an area of squares.</summary>
        public bool Overlaps(NavRect area)
        {
            NavPose pose = Pose;
            double x = (double)pose.Place.X / NavPose.Cell, y = (double)pose.Place.Y / NavPose.Cell;
            double dx = Math.Max(0, Math.Max(area.X - x, x - area.X - area.Width));
            double dy = Math.Max(0, Math.Max(area.Y - y, y - area.Y - area.Height));
            double radius = Unit.Radius == 0 ? 0.4 * Size : Unit.Radius / Space.CellLength;
            var footprint = new NavRect(pose.Position.X, pose.Position.Y, Size, Size);
            return dx * dx + dy * dy < radius * radius || !area.Intersect(footprint).IsEmpty;
        }

        /// <summary>Takes the unit along if something else has moved the transform.</summary>
        public void FollowTransform()
        {
            Vector3 world = transform.position;
            if (world == placed)
            {
                return;
            }
            Vector3 moved = scene.Surface.Flatten(world - offset);
            if (Space.WorldToPoint(moved, Size) != Space.WorldToPoint(flat, Size))
            {
                Warp(moved);
            }
            else if (moved != flat && Crowd.Kind == NavCrowdKind.Free)
            {
                // A nudge. The unit is ahead of where it is drawn, and keeps that lead.
                NavPose pose = Pose;
                Warp((Vector3)Crowd.ToWorld(pose, 1) + (moved - flat));
                drawn = pose.Velocity == default(NavPoint) ? drawn : moved;
            }
            rise += scene.Surface.Rise(moved) - scene.Surface.Rise(flat);
            offset = world - moved - rise;
            flat = moved;
            placed = world;
        }

        /// <summary>Moves the transform, but only if the unit has moved.</summary>
        public void FollowUnit(NavPose pose, float seconds)
        {
            Vector3 now = Crowd.ToWorld(pose, Crowd.TickFraction);
            if (!now.Equals(drawn))
            {
                bool walks = pose.State == NavUnitState.Walking
                    && pose.Velocity != default(NavPoint);
                Show(now, walks ? Unit.Speed * seconds : float.PositiveInfinity);
            }
        }

        /// <summary>Puts the transform on the ground exactly where the unit is drawn.</summary>
        public void Settle() =>
            Show(Crowd.ToWorld(Pose, Crowd.TickFraction), float.PositiveInfinity);

        public void JumpTo(NavPoint position)
        {
            Warp(Space.PointToWorld(position, Size));
            Settle();
        }

        private NavPoint PositionAt(Vector3 place) =>
            new NavRect(0, 0, scene.Grid.Width - Size + 1, scene.Grid.Height - Size + 1)
                .Clamp(Space.WorldToPoint(place, Size));

        // From off the map, the unit starts at the nearest position on it.
        private void Warp(Vector3 place)
        {
            NavPoint position = PositionAt(place);
            bool exact =
                Crowd.Kind == NavCrowdKind.Free && position == Space.WorldToPoint(place, Size);
            Crowd.Warp(Id, exact ? (NavVector)place : Space.PointToWorld(position, Size));
            drawn = Crowd.ToWorld(Pose, Crowd.TickFraction);
        }

        private void Show(Vector3 place, float mostClimbed)
        {
            flat = drawn = place;
            rise = Vector3.MoveTowards(rise, scene.Surface.Rise(flat), mostClimbed);
            transform.position = flat + rise + offset;
            placed = transform.position;
        }
    }
}
#endif
