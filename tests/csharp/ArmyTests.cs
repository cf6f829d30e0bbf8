using System;
using System.Collections.Generic;
using System.Linq;
using Astar;
using StandIns;
using UnityEngine;
using static Expect;
using static Scenes;

// Agents among other agents.
static class ArmyTests
{
    public static void TwoWhoMeetKeepTheirRadiiApartUnlessOneDoesNotAvoid()
    {
        Func<Action<NavMapAgent>, float> closest = configure =>
        {
            Field();
            NavMapAgent left = Add(At(0, 3), configure), right = Add(At(11, 3), configure);
            left.SetDestination(At(11, 3));
            right.SetDestination(At(0, 3));
            float least = float.MaxValue;
            Play(300, () => least = Math.Min(least, Gap(left, right)));
            IsAt(At(11, 3), left);
            IsAt(At(0, 3), right);
            Engine.Unload();
            return least;
        };
        True(closest(null) > 0.7f);
        True(closest(agent => agent.radius = 0.5f) > 0.89f);
        True(closest(agent => agent.avoidance = false) < 0.1f);
    }

    public static void OnlyATeammateWhoDoesNotHoldStepsAside()
    {
        Func<Action<NavMapAgent>, NavUnitState> passing = configure =>
        {
            Map("...#...", ".......", "...#...");
            Add(At(3, 1), configure);
            var walker = Add<NavMapAgent>(At(0, 1));
            walker.SetDestination(At(6, 0));
            Play(900);
            NavUnitState state = walker.State;
            Engine.Unload();
            return state;
        };
        Equal(NavUnitState.Arrived, passing(null));
        Equal(NavUnitState.Blocked, passing(guard => guard.team = 1));
        Equal(NavUnitState.Blocked, passing(guard => guard.holdsGround = true));
    }

    public static void AGroupGathersAlsoAcrossARebuildAndALoss()
    {
        var map = Field();
        var army = Enumerable.Range(0, 7).Select(y => Add<NavMapAgent>(At(0, y))).ToList();
        var seen = army.ConvertAll(AgentTests.Events);
        UnityEngine.Object.Destroy(army[0].gameObject);
        Play(1);
        NavMapAgent.Gather(army, At(9, 3));
        Play(30);
        map.Rebuild();
        Play(400);
        Items("arrived arrived arrived arrived arrived arrived", seen.SelectMany(events => events));
        var near = new List<NavMapAgent>();
        Equal(6, map.GetAgentsWithin(new NavRect(7, 1, 5, 5), near));
        Items("", army.Skip(1).Except(near));
        Equal(0, map.GetAgentsWithin(new NavRect(0, 0, 6, 7), near) + near.Count);
    }

    public static void AChaserFollowsUntilItsTargetLeavesTheMap()
    {
        var map = Field();
        var hare = Add<NavMapAgent>(At(4, 0));
        var hound = Add<NavMapAgent>(At(0, 0));
        var seen = AgentTests.Events(hound);
        Throws<ArgumentException>("itself", () => hound.Chase(hound));
        Play(90, () => hound.Chase(hare));
        Items("arrived", seen);
        map.Rebuild();
        Play(1);
        hare.enabled = false;
        hare.enabled = true;
        hare.Steer(new Vector3(0, 2));
        Play(60);
        Near(new Vector3(0, 2), hare.Velocity);
        hare.Stop();
        hare.transform.position = At(11, 6);
        Play(240);
        True(Gap(hound, hare) < 2.2f);
        Equal(NavUnitState.Arrived, hound.State);
        hare.enabled = false;
        Play(1);
        Equal(NavUnitState.Idle, hound.State);
    }

    public static void AListenerMayRebuildTheMapOrAddAgents()
    {
        var map = Field();
        var agents = new[] { 0, 3 }.Select(y => Add<NavMapAgent>(At(0, y))).ToList();
        var seen = agents.ConvertAll(AgentTests.Events);
        agents[0].arrived.AddListener(map.Rebuild);
        agents[1].arrived.AddListener(() => Add<NavMapAgent>(At(9, 6)));
        agents.ForEach(agent => agent.SetDestination(agent.transform.position + Vector3.right));
        Play(60);
        Items("arrived arrived", seen.SelectMany(events => events));
        Equal(3, map.GetAgentsWithin(map.Grid.Bounds));
    }

    internal static NavMap Field() => Map(Enumerable.Repeat("............", 7).ToArray());

    internal static float Gap(Component one, Component other) =>
        Vector3.Distance(one.transform.position, other.transform.position);
}
