using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Astar;
using static Astar.NavStatus;
using static Astar.NavUnitState;
using static Expect;

static class CrowdTests
{
    static readonly NavUnit Soldier = new NavUnit { Speed = 4 };

    // As tests/platforms/crowd_game.c.
    public static void TheSmallGameGivesTheCProgramsHash()
    {
        var grid = new NavGrid(24, 16);
        grid.FillBlocked(new NavRect(12, 0, 1, 7), true);
        grid.FillBlocked(new NavRect(12, 9, 1, 7), true);
        var crowd = new NavCrowd(grid, ticksPerSecond: 32);
        int[] army = Enumerable.Range(0, 12)
            .Select(n => crowd.Add(Soldier, (2 + n % 3, 5 + n / 3))).ToArray();
        int scout = crowd.Add(new NavUnit { Speed = 4, Team = 1 }, (20, 2));
        crowd.Gather(army, (20, 8));
        crowd.Send(scout, (2, 14));
        Step(crowd, 60);
        grid.FillBlocked(new NavRect(16, 7, 2, 2), true);
        Step(crowd, 240);
        Equal(File.ReadAllText("tests/platforms/crowd_game.hash"), $"{crowd.ComputeHash():x16}\n");
    }

    public static void IdsAreHandedOutAndReused()
    {
        var crowd = new NavCrowd(new NavGrid(9, 1));
        Func<int, int> add = x => crowd.Add(Soldier, (x, 0));
        Items("0 1 2", new[] { 0, 1, 2 }.Select(add));
        crowd.Remove(0);
        crowd.Remove(1);
        Equal(Absent, crowd.GetPose(1).State);
        Refused(ErrorArgument, "1", () => crowd.Remove(1));
        Refused(ErrorBounds, "77", () => add(77));
        Items("0 1 3", new[] { 3, 4, 5 }.Select(add));
    }

    public static void SpeedsAreWorldUnitsASecondWhateverTheTicksAndFrames()
    {
        foreach (int ticks in new[] { 10, 32 })
        foreach (int frames in new[] { 8, 144 })
        {
            var crowd = new NavCrowd(
                new NavGrid(20, 1), NavCrowdKind.Cells, NavSpace.Squares(0.5f), ticks);
            int id = crowd.Add(new NavUnit { Speed = 2 }, (0, 0));
            crowd.Send(id, (19, 0));
            for (int frame = 1; frame <= 2 * frames; frame++)
            {
                crowd.Advance(1.0 / frames);
                float walked = 2 * Math.Max((float)frame / frames - 1f / ticks, 0);
                Near(new NavVector(0.25f + walked, 0.25f), crowd.GetWorldPosition(id));
            }
            Near(new NavVector(2, 0), crowd.GetWorldVelocity(id));
        }
    }

    public static void ALongFrameIsCutShortAndLosesNoChange()
    {
        var grid = Maps.Parse("..#..");
        grid.SetLink(4, new NavLink((1, 0), (3, 0), 1));
        var crowd = new NavCrowd(grid, ticksPerSecond: 400);
        int id = crowd.Add(new NavUnit { Speed = 80, Flags = NavUnitFlags.WaitsAtLinks }, (0, 0));
        var seen = new List<string>();
        crowd.StateChanged += (changed, state) =>
        {
            seen.Add($"{state} {crowd.GetPose(changed).Detail}");
            if (state == Crossing)
            {
                crowd.Warp(changed, crowd.Space.PointToWorld(grid.GetLink(4).Value.To));
            }
        };
        crowd.Send(id, new[] { new NavRect(2, 0, 1, 1), new NavRect(4, 0, 1, 1) });
        crowd.Advance(3600);
        Equal(100, crowd.Ticks);
        Items("Crossing 4 Arrived 1", seen);
        Near(new NavVector(4.5f, 0.5f), crowd.GetWorldPosition(id));
    }

    public static void AListenerMayThrowRemoveUnitsOrDisposeOfTheCrowd()
    {
        var crowd = new NavCrowd(new NavGrid(9, 1));
        for (int x = 0; x < 9; x += 2)
        {
            crowd.Send(crowd.Add(Soldier, (x, 0)), (x, 0));
        }
        var told = new List<int>();
        Action[] answers =
            { () => { throw new FormatException(); }, () => crowd.Remove(2), crowd.Dispose };
        crowd.StateChanged += (id, state) =>
        {
            told.Add(id);
            answers[told.Count - 1]();
        };
        Throws<FormatException>("", () => crowd.Advance(0.2));
        crowd.Advance(0.2);
        Items("0 1 3", told);
        Throws<ObjectDisposedException>("NavCrowd", crowd.Step);
    }

    public static void EachOrderReachesTheLibrary()
    {
        var crowd = new NavCrowd(new NavGrid(12, 12), space: NavSpace.Squares(2));
        var fast = new NavUnit { Speed = 12 };
        int hare = crowd.Add(fast, (5, 0)), hound = crowd.Add(fast, (0, 0));
        crowd.Steer(hare, new NavVector(0, 1e30f));
        crowd.Chase(hound, hare, new NavOptions { MaxRange = 3 });
        Step(crowd, 20);
        Near(new NavVector(0, 12), crowd.GetWorldVelocity(hare));
        crowd.Steer(hare, new NavVector(0, 3));
        Step(crowd, 20);
        Near(new NavVector(0, 3), crowd.GetWorldVelocity(hare));
        crowd.Stop(hare);
        Step(crowd, 60);
        Items("Idle Arrived", new[] { hare, hound }.Select(id => crowd.GetPose(id).State));

        crowd.Gather(hound, (-99, 99));
        crowd.Step();
        var path = new NavPath();
        crowd.GetPath(hound, path);
        Equal(new NavPoint(0, 11), path.Last());
        crowd.Change(hound, new NavUnit());
        Step(crowd, 2);
        Near(default(NavVector), crowd.GetWorldVelocity(hound));
    }

    public static void UnitsAreDrawnOnTheCentresOfEveryKindOfHex()
    {
        foreach (NavLayout layout in WorldTests.Layouts.Skip(1))
        {
            var space = NavSpace.TiledHexes(layout, 28, 32, 16);
            var crowd = new NavCrowd(new NavGrid(5, 5, layout), NavCrowdKind.Cells, space);
            int id = crowd.Add(new NavUnit { Speed = 100 }, (0, 0));
            Near(space.PointToWorld((0, 0)), crowd.GetWorldPosition(id));
            crowd.Send(id, (3, 3));
            Step(crowd, 60);
            Near(space.PointToWorld((3, 3)), crowd.GetWorldPosition(id));
        }
    }

    public static void AUnitOnCellsIsWithinBothCellsOfItsStep()
    {
        var crowd = new NavCrowd(new NavGrid(4, 1), NavCrowdKind.Cells);
        crowd.Add(Soldier, (3, 0));
        crowd.Send(crowd.Add(Soldier, (0, 0)), (1, 0));
        Step(crowd, 2);
        Items("0 1 1 0 1 0",
            Enumerable.Range(-1, 6).Select(x => crowd.GetUnitsWithin(new NavRect(x, 0, 1, 1))));
        var ids = new int[1];
        Equal(2, crowd.GetUnitsWithin(new NavRect(1, -5, 99, 99), ids));
        Equal(1, crowd.GetUnitsWithin(new NavRect(0, 0, 2, 1), ids));
        Items("1", ids);
    }

    public static void ALoadedCrowdGoesOnAsTheSavedOne()
    {
        var saved = new NavCrowd(new NavGrid(9, 9));
        int[] ids = Enumerable.Range(0, 5).Select(x => saved.Add(Soldier, (x, 0))).ToArray();
        saved.Gather(ids, (8, 8));
        saved.Remove(1);
        Step(saved, 10);
        var loaded = new NavCrowd(new NavGrid(9, 9));
        loaded.Add(Soldier, (0, 0));
        Refused(ErrorArgument, "", () => loaded.Load(saved.Save().Skip(1).ToArray()));
        loaded.Load(saved.Save());
        foreach (NavCrowd crowd in new[] { saved, loaded })
        {
            Items("1 5", new[] { crowd.Add(Soldier, (0, 8)), crowd.Add(Soldier, (1, 8)) });
            Step(crowd, 30);
        }
        Equal(saved.ComputeHash(), loaded.ComputeHash());
    }

    public static void BadValuesAreNamedInTheGamesOwnUnits()
    {
        var hexes = new NavGrid(3, 3, NavLayout.HexOddRows);
        Refused(ErrorArgument, "hex", () => new NavCrowd(hexes));
        Throws<ArgumentException>("Squares", () =>
            new NavCrowd(hexes, NavCrowdKind.Cells, NavSpace.Squares()));
        Throws<ArgumentOutOfRangeException>("ticks", () => new NavCrowd(hexes, 0, null, 0));
        var crowd = new NavCrowd(new NavGrid(3, 3), space: NavSpace.Squares(8));
        Action<string, NavUnit> refused = (naming, unit) =>
            Throws<ArgumentOutOfRangeException>(naming, () => crowd.Add(unit, (0, 0)));
        refused("0 to 480", new NavUnit { Speed = 481 });
        refused("Speed", new NavUnit { Speed = float.NaN });
        refused("1 to 4", new NavUnit { Radius = 0.5f });
        refused("Team", new NavUnit { Team = -1 });
        refused("no mover", new NavUnit { Mover = 3 });
        int id = crowd.Add(new NavUnit { Speed = 480, Radius = 4 }, (0, 0));
        Refused(ErrorBounds, "77", () => crowd.Send(id, (77, 0)));
        Refused(ErrorArgument, "", () => crowd.Stop(new[] { id, id }));
        Refused(ErrorBounds, "", () => crowd.Warp(id, new NavVector(float.NaN, 1e30f)));
        Throws<ArgumentException>("finite", () => crowd.Steer(id, new NavVector(float.NaN, 0)));
        Throws<ArgumentOutOfRangeException>("seconds", () => crowd.Advance(-1));
        Throws<ArgumentOutOfRangeException>("No unit", () => crowd.GetWorldPosition(-1));
    }

    static void Step(NavCrowd crowd, int ticks)
    {
        for (int tick = 0; tick < ticks; tick++)
        {
            crowd.Step();
        }
    }
}
