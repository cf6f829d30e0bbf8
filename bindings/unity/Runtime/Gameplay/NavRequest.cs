using System;
using System.Collections;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace Astar
{
    /// <summary>
    /// A search that <see cref="NavRequests"/> has taken on. Poll it, <c>yield return</c> it from a
    /// coroutine, or <c>await</c> its status. It completes within <see cref="NavRequests.Update"/>.
    /// </summary>
    public sealed class NavRequest : IEnumerator, INotifyCompletion
    {
        private readonly NavRect[] goals;
        private readonly Action<NavRequest> callback;
        private readonly NavPoint start;
        private readonly NavOptions options;
        private Action continuations;
        private volatile bool canceled;

        // The searching thread writes these two, and the game's thread reads them only afterwards.
        private NavStatus status;
        private ExceptionDispatchInfo failure;

        internal NavRequest(
            NavPoint start, NavRect[] goals, NavPath path, NavOptions options,
            Action<NavRequest> callback)
        {
            this.start = start;
            this.goals = goals;
            this.options = options.Snapshot();
            this.callback = callback;
            Path = Check.NotNull(path, nameof(path));
        }

        /// <summary>The path that you gave. It is left alone until the request completes.</summary>
        public NavPath Path { get; }

        /// <summary>Whether it has been answered or cancelled.</summary>
        public bool IsCompleted { get; private set; }

        /// <summary>
        /// InProgress, then what <c>Find</c> answers, or Stale if it was cancelled. Where
        /// <c>Find</c> throws, so does this.
        /// </summary>
        public NavStatus Status
        {
            get
            {
                if (!IsCompleted || canceled)
                {
                    return canceled ? NavStatus.Stale : NavStatus.InProgress;
                }
                failure?.Throw();
                return status;
            }
        }

        /// <summary>
        /// What the search writes into, while the game may still walk its own path.
        /// </summary>
        internal NavPath Draft { get; set; }

        object IEnumerator.Current => null;

        /// <summary>
        /// Gives up, unless it has completed: the path stays as it is, the callback is not called,
        /// and whatever waits for it goes on.
        /// </summary>
        public void Cancel()
        {
            if (!IsCompleted)
            {
                canceled = true;
                IsCompleted = true;
                continuations?.Invoke();
            }
        }

        /// <summary>Allows <c>await</c>.</summary>
        public NavRequest GetAwaiter() => this;

        /// <summary>Gives <c>await</c> the <see cref="Status"/>.</summary>
        public NavStatus GetResult() => Status;

        /// <inheritdoc/>
        public void OnCompleted(Action continuation)
        {
            if (IsCompleted)
            {
                continuation();
            }
            else
            {
                continuations += continuation;
            }
        }

        bool IEnumerator.MoveNext() => !IsCompleted;

        void IEnumerator.Reset() => throw new NotSupportedException();

        internal void Search(NavGrid grid)
        {
            try
            {
                if (!canceled)
                {
                    status = goals.Length == 1
                        ? grid.Find(start, goals[0], Draft, options)
                        : grid.Find(start, goals, Draft, options);
                }
            }
            catch (Exception thrown)
            {
                failure = ExceptionDispatchInfo.Capture(thrown);
            }
        }

        /// <returns>Whether the search is over.</returns>
        internal bool SearchSlice(NavGrid grid, NavSearch search, int budget)
        {
            try
            {
                if (canceled)
                {
                    return true;
                }
                if (status != NavStatus.InProgress)
                {
                    Begin(search);
                }
                status = search.Step(budget, Draft);
                return status != NavStatus.InProgress;
            }
            catch (Exception thrown)
            {
                failure = ExceptionDispatchInfo.Capture(thrown);
                return true;
            }
        }

        internal void Complete()
        {
            // Its owner has gone.
            if (Path.Handle.IsDisposed)
            {
                Cancel();
            }
            if (IsCompleted)
            {
                return;
            }
            if (failure != null)
            {
                Draft.Clear();
            }
            Path.CopyFrom(Draft, Draft.IsPartial);
            IsCompleted = true;
            try
            {
                callback?.Invoke(this);
            }
            finally
            {
                continuations?.Invoke();
            }
        }

        private void Begin(NavSearch search)
        {
            if (goals.Length == 1)
            {
                search.Begin(start, goals[0], options);
            }
            else
            {
                search.Begin(start, goals, options);
            }
        }
    }
}
