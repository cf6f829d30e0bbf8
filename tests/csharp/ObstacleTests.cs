using System;
using System.Collections.Generic;
using System.Linq;
using Astar;
using static Expect;

static class ObstacleTests
{
    public static void ACellIsBlockedWhileAWallOrAnyObstacleIsOnIt()
    {
        var random = new Random(1);
        var grid = new NavGrid(5, 4);
        var obstacles = new NavObstacles(grid);
        var areas = new List<NavRect>();
        var walls = new byte[20];
        for (int turn = 0; turn < 2000; turn++)
        {
            if (random.Next(2) == 0)
            {
                Edit(grid, walls, random);
            }
            else if (random.Next(4) >= areas.Count)
            {
                areas.Add(new NavRect(
                    random.Next(-2, 6), random.Next(-2, 5), random.Next(4), random.Next(4)));
                obstacles.Add(areas.Last());
            }
            else
            {
                NavRect area = areas[random.Next(areas.Count)];
                areas.Remove(area);
                obstacles.Remove(area);
            }
            var under = new byte[20];
            obstacles.ReadWalls(grid.Bounds, under);
            True(walls.SequenceEqual(under));
            for (int i = 0; i < 20; i++)
            {
                NavPoint cell = (i % 5, i / 5);
                bool covered = areas.Any(area => area.Contains(cell));
                Equal(walls[i] == 1 || covered, grid.IsBlocked(cell));
            }
        }
    }

    public static void RemovingWhatWasNotAddedChangesNothing()
    {
        var grid = new NavGrid(2, 1);
        var obstacles = new NavObstacles(grid);
        obstacles.Add(new NavRect(0, 0, 1, 1));
        Throws<ArgumentException>("(1, 0)", () => obstacles.Remove(grid.Bounds));
        True(grid.IsBlocked((0, 0)));
    }

    // Sets or clears some walls, in each of the ways that a game can.
    static void Edit(NavGrid grid, byte[] walls, Random random)
    {
        int first = random.Next(20), way = random.Next(4);
        bool blocked = random.Next(2) == 0;
        var row = new NavRect(first % 5, first / 5, way == 0 ? 1 : 5 - first % 5, 1);
        Array.Fill(walls, (byte)(blocked ? 1 : 0), first, row.Width);
        if (way == 0)
        {
            grid.SetBlocked((row.X, row.Y), blocked);
        }
        else if (way == 1)
        {
            grid.FillBlocked(row, blocked);
        }
        else if (way == 2)
        {
            grid.WriteBlocked(grid.Bounds, walls);
        }
        else
        {
            var source = new NavGrid(5, 4);
            source.WriteBlocked(source.Bounds, walls);
            grid.SyncFrom(source);
        }
    }
}
