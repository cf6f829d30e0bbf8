using System;
using System.Linq;
using Astar;
using static Expect;

// Sight, zones, goal costs and the look of a path.
static class TacticsTests
{
    public static void AnArcherWalksRoundAWallToSeeItsTarget()
    {
        var grid = Maps.Parse("..#..", "..#..", ".....");
        var options = new NavOptions { MaxRange = 2 };
        False(grid.HasSight(grid.Find((0, 0), (3, 0), options).Last(), (3, 0)));
        options.InSight = true;
        True(grid.HasSight(grid.Find((0, 0), (3, 0), options).Last(), (3, 0)));
    }

    public static void SightCrossesWaterButNotAMoversOpaqueTerrain()
    {
        var grid = Maps.Parse(".0.2.");
        var opaque = new bool[256];
        opaque[2] = true;
        grid.SetMover(1, new NavMover { Opaque = opaque });
        var blind = new NavOptions { Mover = 1 };
        True(grid.HasSight((0, 0), (4, 0)) && grid.HasSight((0, 0), (3, 0), blind));
        False(grid.HasSight((0, 0), (4, 0), blind));
    }

    public static void ASwordsmanWalksRoundAFence()
    {
        var grid = new NavGrid(6, 5);
        grid.FillSides(new NavRect(2, 0, 1, 4), NavSides.NoExit(0));
        grid.FillSides(new NavRect(3, 0, 1, 4), NavSides.NoExit(2));
        var options = new NavOptions { MaxRange = 1 };
        Equal(new NavPoint(2, 0), grid.Find((0, 0), (3, 0), options).Last());
        options.InReach = true;
        Equal(8828, grid.Find((0, 0), (3, 0), options).Cost);

        var crowd = new NavCrowd(grid) { LongestFrame = 10 };
        int id = crowd.Add(new NavUnit { Speed = 4 }, (0, 0));
        crowd.Send(id, (3, 0), options);
        crowd.Advance(10);
        Equal(new NavPoint(3, 1), crowd.GetPose(id).Position);
    }

    public static void AViewerSeesEveryWallOfItsRoomAndNothingBeyond()
    {
        var grid = new NavGrid(13, 7);
        grid.FillBlocked(new NavRect(0, 0, 11, 7), true);
        grid.FillBlocked(new NavRect(1, 1, 9, 5), false);
        var cells = new NavPoint[2];
        Equal(11 * 7, grid.GetVisibleCells((5, 3), cells, new NavOptions { MaxRange = 20 }));
        Items("(0, 0) (1, 0)", cells);
        var beside = new NavOptions { MaxRange = 1 };
        Equal(7, new NavGrid(5, 5, NavLayout.HexOddRows).GetVisibleCells((2, 2), null, beside));
        beside.Metric = NavMetric.Manhattan;
        Equal(5, grid.GetVisibleCells((5, 3), null, beside));
    }

    public static void EachJobGetsItsCostAndOneOutOfReachRanksLast()
    {
        var grid = Maps.Bend();
        var jobs = new[] { new NavRect(2, 0, 1, 1), new NavRect(4, 0, 1, 1), grid.Bounds };
        var costs = new long[3];
        grid.FindCosts((0, 0), jobs, costs);
        Items($"60 {long.MaxValue} 0", costs);
        grid.FindCosts((0, 0), jobs, costs, new NavOptions { MaxRange = 2 });
        Items("0 40 0", costs);
        Throws<ArgumentException>("costs", () => grid.FindCosts((0, 0), jobs, new long[2]));
    }

    public static void AZoneCostsMoreOrIsOnlyPassedOrHalts()
    {
        var grid = Maps.Parse("....");
        Func<NavZoneFlags, string> range = flags =>
        {
            var zones = new[] { new NavZone(new NavRect(2, 0, 1, 1), flags, 7) };
            var field = grid.FieldFrom((0, 0), new NavOptions { Zones = zones });
            return string.Join(" ", field.GetCells().Select(cell => field.Sample(cell).Cost));
        };
        Equal("0 10 27 37", range(NavZoneFlags.None));
        Equal("0 10 37", range(NavZoneFlags.PassOnly));
        Equal("0 10 27", range(NavZoneFlags.Halt));
    }

    public static void AGoalsCostCountsTowardsThePath()
    {
        var goals = new[] { new NavRect(0, 0, 1, 1), new NavRect(4, 0, 1, 1) };
        var path = new NavPath();
        Maps.Parse(".....").Find(
            (1, 0), goals, path, new NavOptions { GoalCosts = new[] { 50L, 2L } });
        Equal(1, path.GoalIndex);
        Equal(32, path.Cost);
    }

    public static void EachLookIsTheOneAskedFor()
    {
        var grid = new NavGrid(61, 30);
        var direct = grid.Find((0, 0), (60, 20), new NavOptions { Style = NavStyle.Direct });
        True(direct.All(point => Math.Abs(point.Y - point.X / 3.0) < 1.1));

        grid.SetBlocked((30, 10), true);
        var taut = grid.Find((0, 0), (59, 20), new NavOptions { Shape = NavShape.Taut });
        var turns = taut.Skip(1).Take(taut.Count - 2).ToList();
        True(turns.Count > 0 && turns.All(new NavRect(28, 8, 5, 5).Contains));

        grid = new NavGrid(8, 6);
        grid.SetMover(0, new NavMover { Moves = NavMoves.Four });
        grid.SetBlocked((7, 3), true);
        grid.SetBlocked((4, 5), true);
        var fewest = new NavOptions { Style = NavStyle.FewestTurns, Shape = NavShape.Corners };
        Equal(4, grid.Find((7, 5), (0, 0), fewest).Count);
    }
}
