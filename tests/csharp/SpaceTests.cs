using System;
using System.Linq;
using Astar;
using static Astar.NavLayout;
using static Expect;

static class SpaceTests
{
    public static void CentresAreWhereTiledAndUnityPutThem()
    {
        Near(
            new NavVector(28, 15), NavSpace.TiledHexes(HexOddRows, 14, 12, 6).PointToWorld((1, 1)));
        Near(new NavVector(21, 15),
            NavSpace.TiledHexes(HexEvenRows, 14, 12, 6).PointToWorld((1, 1)));
        Near(new NavVector(75, 120),
            NavSpace.TiledHexes(HexOddColumns, 60, 60, 30).PointToWorld((1, 1)));
        Near(new NavVector(30, 60),
            NavSpace.TiledHexes(HexEvenColumns, 61, 61, 30).PointToWorld((0, 0)));
        Near(new NavVector(16, 16.5f + 50),
            NavSpace.TiledHexes(HexOddRows, 33, 33, 17).PointToWorld((0, 2)));
        Near(new NavVector(15.5f + 48, 16),
            NavSpace.TiledHexes(HexOddColumns, 32, 32, 17).PointToWorld((2, 0)));
        Near(new NavVector(2.5f, -1.5f), NavSpace.UnityHexes(1, 2).PointToWorld((2, -1)));
        Near(new NavVector(-1.5f, 2.5f),
            NavSpace.UnityHexes(1, 2, flatTop: true).PointToWorld((2, -1)));
    }

    // The oracle is the hexagon as it is drawn: the point must be inside all its edges.
    public static void ThePointIsInsideTheHexThatIsSaidToBeUnderIt()
    {
        var random = new Random(1);
        foreach (NavLayout layout in WorldTests.Layouts.Skip(1))
        foreach (int side in new[] { 0, 6, 16, 32 })
        {
            bool columns = layout >= HexOddColumns;
            var space = NavSpace.TiledHexes(layout, columns ? 32 : 20, columns ? 20 : 32, side);
            for (int i = 0; i < 500; i++)
            {
                var place =
                    new NavVector(random.Next(-9999, 9999) / 50f, random.Next(-9999, 9999) / 50f);
                NavPoint cell = space.WorldToPoint(place);
                NavVector centre = space.PointToWorld(cell);
                Equal(cell, space.WorldToPoint(centre));
                float dx = Math.Abs(place.X - centre.X), dy = Math.Abs(place.Y - centre.Y);
                float across = columns ? dy : dx, along = columns ? dx : dy;
                True(across <= 10.001f && along <= 16.001f - (16 - side / 2f) * across / 10);
            }
        }
    }

    public static void APlaneMayBeSkewedAndTheHeightIsDropped()
    {
        var space = new NavSpace(
            Squares, new NavVector(0, 5, 0), new NavVector(2, 0, 1), new NavVector(-2, 0, 1));
        Near(new NavVector(4, 5, 4), space.PointToWorld((3, 1)));
        Equal(new NavPoint(3, 1), space.WorldToPoint(new NavVector(5.9f, 99, 4)));
        Equal(new NavRect(2, 1, 2, 3), space.WorldToArea(new NavVector(1, 0, 4.5f), 2, 3));
    }

    public static void NonsenseIsRefusedOrOffTheGrid()
    {
        Throws<ArgumentException>("no area", () => NavSpace.Squares(0));
        Throws<ArgumentException>("no hexes", () => NavSpace.TiledHexes(HexOddRows, 14, 12, 13));
        var grid = new NavRect(0, 0, 16384, 16384);
        foreach (float x in new[] { float.NaN, float.PositiveInfinity, -1e30f, 1e30f })
        {
            False(grid.Contains(NavSpace.Squares().WorldToPoint(new NavVector(x, 0))));
            False(grid.Contains(NavSpace.UnityHexes(1, 1).WorldToPoint(new NavVector(0, x))));
        }
    }
}
