using System;
using System.Linq;
using Astar;
using static Astar.NavStatus;
using static Expect;

// Hexes, sides, links, and copies of them all.
static class WorldTests
{
    internal static readonly NavLayout[] Layouts = (NavLayout[])Enum.GetValues(typeof(NavLayout));

    public static void ASideLiesBetweenACellAndItsNeighbourInEveryLayout()
    {
        foreach (NavLayout layout in Layouts)
        foreach (NavPoint here in new NavPoint[] { (1, 1), (2, 1), (1, 2), (2, 2) })
        {
            var grid = new NavGrid(4, 4, layout);
            Equal(layout, grid.Clone().Layout);
            for (int side = 0; side < grid.SideCount; side++)
            {
                NavPoint there = grid.GetNeighbor(here, side);
                Equal(side, grid.GetSideTowards(here, there));
                Equal(2, grid.CountSteps(here, grid.GetNeighbor(there, side)));
                Func<string> steps = () => $"{grid.Find(here, there).Cost == 1000} "
                    + $"{grid.Find(there, here).Cost == 1000} {grid.HasSight(here, there)}";
                grid.SetSides(here, NavSides.NoExit(side));
                Equal("False True True", steps());
                grid.SetSides(here, NavSides.NoEntry(side));
                Equal("True False True", steps());
                grid.SetSides(here, NavSides.Wall(side));
                Equal("False False False", steps());
            }
        }
    }

    public static void SidesAreWrittenAndReadLikeTerrain()
    {
        var grid = new NavGrid(3, 1);
        NavSides both = NavSides.Wall(0) | NavSides.NoExit(3);
        grid.FillSides(grid.Bounds, both);
        grid.WriteSides(
            new NavRect(1, 0, 2, 1), new[] { NavSides.None, both.Without(NavSides.Wall(0)) });
        var sides = new NavSides[3];
        grid.ReadSides(grid.Bounds, sides);
        Items("0x0109 0x0000 0x0008", sides);
        True(grid.GetSides((0, 0)).Has(NavSides.NoEntry(0)) && !both.Has(NavSides.Wall(3)));
    }

    public static void ALinkServesItsMoversAndShowsInThePath()
    {
        var grid = Maps.Bend();
        grid.SetMover(1, new NavMover());
        grid.SetLink(7, new NavLink((0, 1), (4, 0), 5) { Movers = 1u << 0 });
        var path = grid.Find((0, 0), (4, 0));
        Points("(0, 0) (0, 1) (4, 0)", path);
        Equal(15, path.Cost);
        Items("-1 -1 7 -1", Enumerable.Range(0, 4).Select(path.GetLink));
        False(grid.HasRoute((0, 0), (4, 0), new NavOptions { Mover = 1 }));
        False(grid.HasRoute((4, 0), (0, 0)));

        var loaded = new NavPath();
        loaded.Assign(path.ToArray(), path.Cost, new[] { NavPath.NoLink, NavPath.NoLink, 7 });
        Equal(15, loaded.Cost);
        grid.SetTerrain((0, 1), 3);
        Equal(35, grid.MeasurePath(loaded));
        Equal(5, grid.MeasurePath(loaded, 1));
        grid.RemoveLink(7);
        Equal(null, grid.MeasurePath(loaded));
        False(grid.IsPathClear(loaded));
    }

    public static void MoversLinksAndChangesCanBeReadBack()
    {
        var grid = Maps.Bend();
        var mover = new NavMover { Moves = NavMoves.Four, Size = 2, Opaque = new bool[256] };
        mover.Opaque[9] = true;
        grid.SetMover(5, mover);
        grid.SetLink(700, new NavLink((0, 1), (4, 0), 5) { Movers = 1u << 5 });
        grid.SetLink(3, new NavLink((2, 1), (0, 0), 8));
        Items("3 700", grid.GetLinkIds());
        Equal(null, grid.GetLink(4));
        Items("0 5", Enumerable.Range(0, 32).Where(grid.HasMover));

        var copy = Maps.Bend();
        copy.SetMover(5, grid.GetMover(5));
        Array.ForEach(grid.GetLinkIds(), id => copy.SetLink(id, grid.GetLink(id).Value));
        Equal(grid.ComputeHash(), copy.ComputeHash());
        long revision = grid.Revision;
        grid.SetBlocked((1, 0), true);
        Equal(revision, grid.Revision);
        grid.SetBlocked((1, 0), false);
        True(grid.Revision > revision);
    }

    public static void ASyncCarriesEverythingButTheCacheLimit()
    {
        var grid = Maps.Bend();
        var copy = grid.Clone();
        copy.SetCacheLimit(0);
        grid.SetCacheLimit(long.MaxValue);
        grid.SetSides((0, 0), NavSides.Wall(1));
        grid.SetLink(0, new NavLink((0, 0), (4, 0), 9));
        grid.SetMover(3, new NavMover { Size = 2 });
        False(grid.ComputeHash() == copy.ComputeHash());
        copy.SyncFrom(grid);
        Equal(grid.ComputeHash(), copy.ComputeHash());
        Equal(9, copy.Find((0, 0), (4, 0)).Cost);
        Items("1 2 2",
            new[] { copy.GetMoverSize(0), copy.GetMoverSize(3), copy.Clone().GetMoverSize(3) });
    }

    public static void BadValuesAreNamed()
    {
        var grid = Maps.Bend();
        var hexes = new NavGrid(5, 3, NavLayout.HexOddRows);
        ulong hash = grid.ComputeHash();
        Refused(ErrorArgument, "9", () => new NavGrid(3, 3, (NavLayout)9));
        Refused(ErrorArgument, "size", () => hexes.SetMover(1, new NavMover { Size = 2 }));
        Refused(ErrorArgument, "sync", () => grid.SyncFrom(hexes));
        Refused(ErrorArgument, "sides", () => grid.SetSides((0, 0), NavSides.Wall(4)));
        Refused(ErrorArgument, "65536", () => grid.SetLink(65536, new NavLink((0, 0), (1, 0), 1)));
        Refused(ErrorBounds, "77", () => grid.SetLink(0, new NavLink((0, 0), (77, 0), 1)));
        Throws<ArgumentOutOfRangeException>("side", () => NavSides.Wall(6));
        Throws<ArgumentOutOfRangeException>("side", () => grid.GetNeighbor((0, 0), 4));
        Throws<ArgumentException>("share no side", () => grid.GetSideTowards((0, 0), (1, 1)));
        Throws<ArgumentOutOfRangeException>("no mover", () => hexes.GetMoverSize(1));
        Equal(hash, grid.ComputeHash());
    }
}
