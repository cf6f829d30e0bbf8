using System;
using System.Collections.Generic;
using System.Threading;

namespace Astar
{
    /// <summary>
    /// Searches that never block the frame. They run on a copy of the grid, which is synced between
    /// batches, so no edit waits for them and none makes them stale. Call it from one thread.
    /// </summary>
    public sealed class NavRequests : IDisposable
    {
        // A step does not say how much it used, so a short search is charged at most this.
        private const int Slice = 256;

        private readonly NavGrid source;
        private readonly NavGrid copy;
        private readonly NavSearch sliced;
        private readonly int sliceBudget;
        private readonly Stack<NavPath> drafts = new Stack<NavPath>();
        private readonly List<NavRequest> waiting = new List<NavRequest>();

        // The worker owns the batch from `searched` on, and raising that hands a request back. The
        // list changes, and the copy is synced, only once all are back.
        private readonly List<NavRequest> batch = new List<NavRequest>();
        private volatile int searched;
        private int delivered;
        private bool disposed;

        /// <summary>Clones a grid, so make it while loading.</summary>
        /// <param name="grid">The grid that the game edits.</param>
        /// <param name="sliceBudget">
        /// 0 to search on a pool thread. Otherwise no thread is used, as WebGL needs, and each
        /// <see cref="Update"/> searches about this many nodes.
        /// </param>
        public NavRequests(NavGrid grid, int sliceBudget = 0)
        {
            this.sliceBudget = (int)Check.Unsigned(sliceBudget, nameof(sliceBudget));
            source = Check.NotNull(grid, nameof(grid));
            copy = grid.Clone();
            sliced = sliceBudget > 0 ? new NavSearch(copy) : null;
        }

        /// <summary>How many requests are waiting or under way.</summary>
        public int Count => waiting.Count + batch.Count - delivered;

        /// <summary>
        /// Asks for a path to a cell. The answer is for the grid as it is when the request's batch
        /// starts, which is never before this call.
        /// </summary>
        /// <param name="start">Where the unit is.</param>
        /// <param name="goal">Where it wants to go.</param>
        /// <param name="path">Gets the path. Disposing it cancels the request.</param>
        /// <param name="options">The settings, whose arrays are copied.</param>
        /// <param name="callback">Called by <see cref="Update"/> with the answered request.</param>
        public NavRequest Find(
            NavPoint start, NavPoint goal, NavPath path, NavOptions options = default,
            Action<NavRequest> callback = null) =>
            Add(new NavRequest(start, new[] { new NavRect(goal) }, path, options, callback));

        /// <summary>Asks for a path to whichever of some areas is cheapest to reach.</summary>
        public NavRequest Find(
            NavPoint start, ReadOnlySpan<NavRect> goals, NavPath path, NavOptions options = default,
            Action<NavRequest> callback = null) =>
            Add(new NavRequest(start, goals.ToArray(), path, options, callback));

        /// <summary>
        /// Completes the requests that have been answered, in their order, and starts those that
        /// wait. Call it every frame. If a callback throws, the next call goes on with the rest.
        /// </summary>
        public void Update()
        {
            ThrowIfDisposed();
            Deliver();
            if (!disposed && delivered == batch.Count && waiting.Count > 0)
            {
                StartBatch();
            }
            if (!disposed && sliced != null)
            {
                SearchSlices();
                Deliver();
            }
        }

        /// <summary>Cancels every request, without waiting for the search under way.</summary>
        public void Dispose()
        {
            if (disposed)
            {
                return;
            }
            disposed = true;
            // A handle outlasts the call that has borrowed it, so the worker is safe.
            copy.Dispose();
            sliced?.Dispose();
            while (drafts.Count > 0)
            {
                drafts.Pop().Dispose();
            }
            waiting.InsertRange(0, batch.GetRange(delivered, batch.Count - delivered));
            delivered = batch.Count;
            foreach (NavRequest request in waiting)
            {
                request.Draft?.Dispose();
                request.Cancel();
            }
            waiting.Clear();
        }

        private NavRequest Add(NavRequest request)
        {
            ThrowIfDisposed();
            waiting.Add(request);
            return request;
        }

        private void StartBatch()
        {
            copy.SyncFrom(source);
            // A sync leaves this out, but the copy is the grid that fills its caches.
            if (source.CacheLimit != copy.CacheLimit)
            {
                copy.SetCacheLimit(source.CacheLimit.Value);
            }
            batch.Clear();
            foreach (NavRequest request in waiting)
            {
                request.Draft = drafts.Count > 0 ? drafts.Pop() : new NavPath();
                batch.Add(request);
            }
            waiting.Clear();
            searched = delivered = 0;
            if (sliced == null)
            {
                ThreadPool.QueueUserWorkItem(self => ((NavRequests)self).SearchBatch(), this);
            }
        }

        private void SearchBatch()
        {
            for (int i = 0, count = batch.Count; i < count; i++)
            {
                batch[i].Search(copy);
                searched = i + 1;
            }
        }

        private void SearchSlices()
        {
            for (int left = sliceBudget; left > 0 && searched < batch.Count; left -= Slice)
            {
                if (batch[searched].SearchSlice(copy, sliced, Math.Min(left, Slice)))
                {
                    searched++;
                }
            }
        }

        private void Deliver()
        {
            while (delivered < searched)
            {
                NavRequest request = batch[delivered++];
                drafts.Push(request.Draft);
                request.Complete();
            }
        }

        private void ThrowIfDisposed()
        {
            if (disposed)
            {
                throw new ObjectDisposedException(nameof(NavRequests));
            }
        }
    }
}
