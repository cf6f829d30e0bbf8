using System;
using Astar.Native;
using static Astar.Native.AstarApi;

namespace Astar
{
    public sealed unsafe partial class NavGrid
    {
        /// <summary>Sets or replaces the link with an id of your choice, 0 to 65,535.</summary>
        public void SetLink(int id, NavLink link)
        {
            AstarLink native = link.ToNative();
            WriteLink(id, &native);
        }

        /// <summary>Removes a link, if it is there.</summary>
        public void RemoveLink(int id) => WriteLink(id, null);

        /// <summary>The link with an id, or null.</summary>
        public NavLink? GetLink(int id)
        {
            using (var grid = Handle.Borrow())
            {
                var link = new AstarLink { struct_size = (uint)sizeof(AstarLink) };
                bool found = Check.Answer(
                    astar_read_link(grid.Pointer, Check.Unsigned(id, nameof(id)), &link));
                return found ? NavLink.FromNative(link) : (NavLink?)null;
            }
        }

        /// <summary>The ids of all links, from the lowest.</summary>
        public int[] GetLinkIds()
        {
            // Another thread may set a link between counting and listing.
            int[] ids = Array.Empty<int>();
            for (int count; (count = ListLinks(ids)) != ids.Length;)
            {
                ids = new int[count];
            }
            return ids;
        }

        private int ListLinks(int[] ids)
        {
            using (var grid = Handle.Borrow())
            fixed (int* first = ids)
            {
                UIntPtr count;
                Check.Status(
                    astar_link_ids(grid.Pointer, (uint*)first, (UIntPtr)ids.Length, &count));
                return (int)count;
            }
        }

        private void WriteLink(int id, AstarLink* link)
        {
            using (var grid = Handle.Borrow())
            {
                Check.Status(astar_set_link(grid.Pointer, Check.Unsigned(id, nameof(id)), link));
            }
        }
    }
}
