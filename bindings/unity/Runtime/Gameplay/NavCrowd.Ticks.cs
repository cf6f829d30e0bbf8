using System;
using System.Collections.Generic;
using static Astar.Native.AstarApi;

namespace Astar
{
    public sealed unsafe partial class NavCrowd
    {
        private readonly Queue<StateChange> changes = new Queue<StateChange>();
        private double ticksDue;

        /// <summary>
        /// A tick has changed the state of the unit with this id. It is raised after each tick, and
        /// a listener may make any call.
        /// </summary>
        public event Action<int, NavUnitState> StateChanged;

        /// <summary>How often its units move.</summary>
        public int TicksPerSecond { get; }

        /// <summary>How many ticks it has run.</summary>
        public long Ticks { get; private set; }

        /// <summary>Bounds the planning of one tick. 0 is a default that suits a frame.</summary>
        public int Budget { get; set; }

        /// <summary>
        /// The most seconds that one <see cref="Advance"/> plays, a quarter at first, so that a
        /// slow frame cannot make the next one slower.
        /// </summary>
        public double LongestFrame { get; set; } = 0.25;

        /// <summary>
        /// How much of the last tick's move is shown, from 0 to 1. <see cref="Advance"/> sets it,
        /// and <see cref="Step"/> makes it 1.
        /// </summary>
        public double TickFraction { get; set; } = 1;

        /// <summary>Runs the ticks that are due after a frame of this length.</summary>
        public void Advance(double seconds)
        {
            if (!(seconds >= 0))
            {
                throw new ArgumentOutOfRangeException(
                    nameof(seconds), seconds, "It must be 0 or more.");
            }
            handle.ThrowIfDisposed();
            // Whole ticks are left over only where one threw, and those must not pile up.
            ticksDue = ticksDue % 1 + Math.Min(seconds, LongestFrame) * TicksPerSecond;
            while (ticksDue >= 1 && !handle.IsDisposed)
            {
                ticksDue--;
                Step();
            }
            TickFraction = ticksDue;
        }

        /// <summary>Runs one tick, for a game that counts its own, as in lockstep.</summary>
        public void Step()
        {
            using (var crowd = handle.BorrowAlone())
            {
                Check.Status(
                    astar_crowd_step(crowd.Pointer, Check.Unsigned(Budget, nameof(Budget))));
                UIntPtr count;
                uint* changed = astar_crowd_changed(crowd.Pointer, &count);
                ReadOnlySpan<NavPose> poses = Poses(crowd);
                for (int i = 0; i < (int)count && StateChanged != null; i++)
                {
                    int id = (int)changed[i];
                    changes.Enqueue(new StateChange { Id = id, State = poses[id].State });
                }
            }
            Ticks++;
            TickFraction = 1;
            // If a listener throws, the next tick goes on with the rest.
            while (changes.Count > 0 && !handle.IsDisposed)
            {
                StateChange change = changes.Dequeue();
                // An earlier listener may have removed this unit, or given it a new order.
                if (GetPose(change.Id).State == change.State)
                {
                    StateChanged?.Invoke(change.Id, change.State);
                }
            }
        }

        /// <summary>Where to draw a unit's centre, between its last two places.</summary>
        public NavVector GetWorldPosition(int id) => ToWorld(GetPresent(id), TickFraction);

        /// <summary>How a unit moved in the last tick, in world units a second.</summary>
        public NavVector GetWorldVelocity(int id) => VelocityOf(GetPresent(id));

        internal NavVector ToWorld(NavPose pose, double fraction) => Space.ToWorld(
            (pose.Place.X - pose.Velocity.X * (1 - fraction)) / ASTAR_CELL,
            (pose.Place.Y - pose.Velocity.Y * (1 - fraction)) / ASTAR_CELL);

        internal NavVector VelocityOf(NavPose pose) => Space.Join(
            (double)pose.Velocity.X * TicksPerSecond / ASTAR_CELL,
            (double)pose.Velocity.Y * TicksPerSecond / ASTAR_CELL);

        private NavPose GetPresent(int id)
        {
            NavPose pose = GetPose(id);
            if (pose.State == NavUnitState.Absent)
            {
                throw new ArgumentOutOfRangeException(nameof(id), id, "No unit has it.");
            }
            return pose;
        }

        private struct StateChange
        {
            public int Id;
            public NavUnitState State;
        }
    }
}
