using System;
using Astar;
using static Expect;

static class GarbageTests
{
    public static void TheMeterSeesOneObject()
    {
        object kept = null;
        True(WarmBytes(() => kept = new object()) > 0);
        GC.KeepAlive(kept);
    }

    public static void FindingAndReadingAPathMakesNone()
    {
        var grid = Maps.Bend();
        var path = new NavPath();
        var options = new NavOptions { Avoid = Maps.Cell(4, 0), MaxCost = 99, Closest = true };
        int sum = 0;
        Equal(0, WarmBytes(() =>
        {
            sum = 0;
            grid.Find((0, 0), (4, 0), path);
            grid.Find((0, 0), (2, 0), path, options);
            foreach (NavPoint point in path.Points)
            {
                sum += point.X + point.Y;
            }
        }));
        Equal(15, sum);
    }

    public static void APathWithACapacityMakesNoneTheFirstTime()
    {
        var grid = Maps.Bend();
        var paths = new[] { new NavPath(7), new NavPath(7) };
        int used = 0;
        Equal(0, WarmBytes(() => grid.Find((0, 0), (2, 0), paths[used++])));
        Points(Maps.BendPath, paths[1]);
    }

    public static void UpdatingAndReadingAFieldMakesNone()
    {
        var grid = Maps.Bend();
        var field = grid.FieldTo((2, 0));
        var path = new NavPath();
        var points = new NavPoint[8];
        var samples = new NavSample[8];
        long cost = 0;
        Equal(0, WarmBytes(() =>
        {
            grid.SetBlocked((4, 0), !grid.IsBlocked((4, 0)));
            field.Update();
            field.GetCells(points);
            field.Sample(points, samples);
            field.GetPath((0, 0), path);
            cost = field.Sample((0, 1)).Cost + samples[0].Cost + path.Cost;
        }));
        Equal(170, cost);
    }

    public static void SlicesBatchesAndQuestionsMakeNone()
    {
        var grid = Maps.Bend();
        var search = new NavSearch(grid);
        var paths = new[] { new NavPath() };
        var trips = new[] { new NavTrip((0, 0), (2, 0)) };
        var statuses = new NavStatus[1];
        var starts = new NavPoint[1];
        var goals = Maps.Cell(2, 0);
        var costs = new long[1];
        bool allTrue = false;
        Equal(0, WarmBytes(() =>
        {
            search.Begin((0, 0), goals);
            search.Step(1000, paths[0]);
            grid.FindMany(trips, paths, statuses);
            grid.FindCosts((0, 0), goals, costs);
            grid.GetVisibleCells((0, 0), starts, new NavOptions { MaxRange = 3 });
            allTrue = grid.HasRoute((0, 0), (2, 0)) && grid.IsLineClear((0, 0), (0, 2))
                && grid.IsPathClear(paths[0])
                && grid.CanPlace(new NavRect(4, 0, 1, 1), starts, goals);
        }));
        True(allTrue);
    }

    public static void ObstaclesAndTheWallsUnderThemMakeNone()
    {
        var grid = new NavGrid(3, 3);
        var obstacles = new NavObstacles(grid);
        Equal(0, WarmBytes(() =>
        {
            obstacles.Add(grid.Bounds);
            grid.SetBlocked((1, 1), true);
            obstacles.Remove(grid.Bounds);
        }));
        True(grid.IsBlocked((1, 1)));
    }

    public static void ZonesAndGoalCostsAndEnumeratingMakeNone()
    {
        var grid = Maps.Bend();
        var path = new NavPath();
        var options = new NavOptions
        {
            Zones = new[] { new NavZone(new NavRect(0, 1, 1, 1), extraCost: 5) },
            GoalCosts = new[] { 100L },
        };
        long sum = 0;
        Equal(0, WarmBytes(() =>
        {
            grid.Find((0, 0), (2, 0), path, options);
            sum = path.Cost + grid.MeasurePath(path, 0, options).Value;
            foreach (NavPoint point in path)
            {
                sum += point.X;
            }
        }));
        Equal(165 + 65 + 7, sum);
    }

    public static void ACrowdMakesNone()
    {
        var grid = new NavGrid(20, 20);
        var crowd = new NavCrowd(grid);
        var soldier = new NavUnit { Speed = 8 };
        int[] army = { crowd.Add(soldier, (0, 0)), crowd.Add(soldier, (0, 1)) };
        int arrivals = 0;
        crowd.StateChanged += (id, state) => arrivals += state == NavUnitState.Arrived ? 1 : 0;
        float x = 0;
        Equal(0, WarmBytes(() =>
        {
            crowd.Remove(crowd.Add(soldier, (5, 5)));
            crowd.Steer(army, new NavVector(1, 0));
            crowd.Chase(army[0], army[1]);
            crowd.Send(army[1], (9, 9));
            crowd.Gather(army, (x > 10 ? 0 : 19, 0));
            for (int frame = 0; frame < 400; frame++)
            {
                grid.SetBlocked((10, 0), frame > 20);
                crowd.Advance(1 / 60.0);
                crowd.GetUnitsWithin(grid.Bounds);
                x = crowd.GetWorldPosition(army[0]).X;
            }
        }));
        Equal(4, arrivals);
    }

    public static void AgentsThatAreGivenOrdersEveryFrameMakeNone()
    {
        var map = Scenes.Map("..........", "..........", "..........");
        var agents = new NavMapAgent[4];
        for (int i = 0; i < agents.Length; i++)
        {
            agents[i] = Scenes.Add<NavMapAgent>(Scenes.At(i, 0));
        }
        NavMapAgent[] group = { agents[2], agents[3] };
        // The stand-ins' own frame calls it by reflection, which makes garbage.
        var update = (Action)Delegate.CreateDelegate(typeof(Action), map, "Update");
        int arrivals = 0;
        agents[0].arrived.AddListener(() => arrivals++);
        Equal(0, WarmBytes(() =>
        {
            for (int frame = 0; frame < 600; frame++)
            {
                agents[0].SetDestination(Scenes.At(frame < 300 ? 9 : 0, 0));
                agents[1].Chase(agents[0]);
                NavMapAgent.Gather(group, Scenes.At(frame / 60, 2));
                map.GetAgentsWithin(map.Grid.Bounds);
                update();
            }
        }));
        True(arrivals >= 4);
    }

    static long WarmBytes(Action frame)
    {
        frame();
        long before = GC.GetAllocatedBytesForCurrentThread();
        frame();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
