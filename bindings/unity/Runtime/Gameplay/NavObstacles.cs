using System;

namespace Astar
{
    /// <summary>
    /// Things that block a grid for a while. They may overlap each other, walls and the grid's
    /// edge. The grid's own edits set the walls under them, which show when the last one leaves.
    /// </summary>
    public sealed class NavObstacles
    {
        private readonly NavGrid grid;

        /// <summary>Gives access to a grid's obstacles, of which it starts with none.</summary>
        public NavObstacles(NavGrid grid)
        {
            this.grid = Check.NotNull(grid, nameof(grid));
        }

        /// <summary>Blocks an area.</summary>
        public void Add(NavRect area) => Change(grid.Bounds.Intersect(area), 1);

        /// <summary>Takes back one <see cref="Add"/> of an area.</summary>
        public void Remove(NavRect area) => Change(grid.Bounds.Intersect(area), -1);

        /// <summary>
        /// Does as <see cref="NavGrid.ReadBlocked"/>, but without the obstacles: what to save.
        /// </summary>
        public void ReadWalls(NavRect area, Span<byte> walls)
        {
            lock (grid.Covers.Gate)
            {
                grid.Covers.ReadWalls(area, walls);
            }
        }

        private void Change(NavRect area, int count)
        {
            lock (grid.Covers.Gate)
            {
                foreach (NavPoint cell in area.Cells)
                {
                    if (count < 0 && !grid.Covers.Has(cell))
                    {
                        throw new ArgumentException($"No obstacle covers {cell}.", nameof(area));
                    }
                }
                if (!area.IsEmpty)
                {
                    grid.Covers.Add(area, count);
                }
            }
        }
    }
}
