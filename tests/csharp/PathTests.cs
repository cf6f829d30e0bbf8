using System.Linq;
using Astar;
using static Expect;

static class PathTests
{
    public static void NoPathIsAPlainResult()
    {
        var grid = Maps.Bend();
        var path = grid.Find((0, 0), (2, 0));
        Points(Maps.BendPath, path);
        Equal(60, path.Cost);
        Equal(new NavPoint(1, 2), path[3]);
        Equal(null, grid.Find((0, 0), (4, 0)));
        Equal(NavStatus.NoPath, grid.Find((0, 0), (4, 0), path));
        Equal(0, path.Count);
        Equal(0, path.Cost);
    }

    public static void ShapesAvoidanceAndLimitsReachTheLibrary()
    {
        var grid = Maps.Bend();
        Points("(0, 0) (0, 2) (2, 2) (2, 0)",
            grid.Find((0, 0), (2, 0), new NavOptions { Shape = NavShape.Corners }));
        Points("(0, 0) (7, 2)",
            new NavGrid(8, 3).Find((0, 0), (7, 2), new NavOptions { Shape = NavShape.Smooth }));
        var units = new[] { new NavRect(1, 2, 1, 1), new NavRect(4, 0, 1, 1) };
        Equal(null, grid.Find((0, 0), (2, 0), new NavOptions { Avoid = units }));
        var others = new System.ReadOnlyMemory<NavRect>(units, 1, 1);
        Equal(60, grid.Find((0, 0), (2, 0), new NavOptions { Avoid = others }).Cost);
        Equal(60, grid.Find((0, 0), (2, 0), new NavOptions { MaxCost = 60 }).Cost);
        Equal(60, grid.Find((0, 0), (2, 0), new NavOptions { MaxCost = 1L << 32 }).Cost);
        Equal(null, grid.Find((0, 0), (2, 0), new NavOptions { MaxCost = 59 }));
        Equal(null, grid.Find((0, 0), (0, 1), new NavOptions { MaxCost = 0 }));

        var path = new NavPath();
        var closest = new NavOptions { Closest = true };
        Equal(NavStatus.Partial, grid.Find((0, 0), (4, 0), path, closest));
        Points(Maps.BendPath, path);
    }

    public static void RangesReachTheLibrary()
    {
        var grid = new NavGrid(9, 9);
        var path = new NavPath();
        var options = new NavOptions { MaxRange = 4 };
        Equal(4 * 1414, grid.Find((0, 0), (8, 8), options).Cost);
        options.Metric = NavMetric.Manhattan;
        Equal(6 * 1414, grid.Find((0, 0), (8, 8), options).Cost);
        options.Metric = NavMetric.Euclidean;
        Equal(5 * 1414 + 1000, grid.Find((0, 0), (8, 8), options).Cost);
        options.MinRange = 3;
        Equal(NavStatus.Ok, grid.Find((2, 0), new NavRect(0, 0, 2, 9), path, options));
        Points("(2, 0) (3, 0) (4, 0)", path);
    }

    public static void TheCheapestOfManyGoalsIsNamed()
    {
        var goals = new[] { new NavRect(2, 0, 1, 1), new NavRect(0, 2, 3, 1) };
        var path = new NavPath();
        Equal(NavStatus.Ok, Maps.Bend().Find((0, 0), goals, path));
        Equal(1, path.GoalIndex);
        Points("(0, 0) (0, 1) (0, 2)", path);
    }

    public static void ARestoredPathKeepsItsGoalAndThatItIsPartial()
    {
        var goals = new[] { new NavRect(9, 0, 1, 1), new NavRect(3, 0, 1, 1) };
        foreach (string row in new[] { "..........", "..#......." })
        {
            NavPath saved = new NavPath(), loaded = new NavPath();
            Maps.Parse(row).Find((0, 0), goals, saved, new NavOptions { Closest = true });
            loaded.Assign(
                saved.Points, saved.Cost, goalIndex: saved.GoalIndex, isPartial: saved.IsPartial);
            Equal(1, loaded.GoalIndex);
            Equal(row.Contains("#"), loaded.IsPartial);
        }
    }

    public static void EachTripOfABatchHasItsOwnResult()
    {
        var trips = new[]
        {
            new NavTrip((0, 0), (2, 0)), new NavTrip((0, 0), (4, 0)), new NavTrip((0, 0), (9, 0)),
        };
        foreach (int threads in new[] { 1, 3 })
        {
            var paths = new[] { new NavPath(), new NavPath(), new NavPath() };
            var statuses = new NavStatus[3];
            var corners = new NavOptions { Shape = NavShape.Corners };
            Maps.Bend().FindMany(trips, paths, statuses, corners, threads);
            Items("Ok NoPath ErrorBounds", statuses);
            Points("(0, 0) (0, 2) (2, 2) (2, 0)", paths[0]);
            Equal(0, paths[1].Count + paths[2].Count);
        }
        Maps.Bend().FindMany(new NavTrip[0], new NavPath[0], new NavStatus[0]);
    }

    public static void ASlicedSearchEndsWithTheSamePathOrGoesStale()
    {
        var grid = Maps.Bend();
        var search = new NavSearch(grid);
        var path = new NavPath();
        search.Begin((0, 0), (2, 0));
        Equal(NavStatus.Ok, search.Step(1000, path));
        Points(Maps.BendPath, path);

        var large = new NavGrid(200, 200);
        large.FillBlocked(new NavRect(100, 0, 1, 199), true);
        var slow = new NavSearch(large);
        slow.Begin((0, 0), (199, 0));
        Equal(NavStatus.InProgress, slow.Step(1, path));
        Points(Maps.BendPath, path);
        Equal(NavStatus.Ok, slow.Step(int.MaxValue, path));
        True(path.SequenceEqual(large.Find((0, 0), (199, 0))));

        search.Begin((0, 0), Maps.Cell(4, 0), new NavOptions { Closest = true });
        Equal(NavStatus.Partial, search.Step(1000, path));
        search.Begin((0, 0), (2, 0));
        grid.SetBlocked((1, 0), false);
        Equal(NavStatus.Stale, search.Step(1000, path));
    }
}
