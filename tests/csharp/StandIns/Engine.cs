using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.ExceptionServices;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace StandIns
{
    // The player's loop, and what a test puts into the scene or reads back.
    public static class Engine
    {
        public static readonly List<GameObject> Objects = new List<GameObject>();
        public static readonly List<string> Log = new List<string>();
        public static readonly List<Tuple<string, Vector3, Color>> Drawn =
            new List<Tuple<string, Vector3, Color>>();

        internal static readonly List<GameObject> Doomed = new List<GameObject>();

        static readonly List<Func<bool>> Coroutines = new List<Func<bool>>();

        public static Vector2 Pointer { get; set; }

        // It lasts for one frame.
        public static bool Clicked { get; set; }

        internal static Scene Loading { get; private set; }

        // The objects made from here on belong to another scene, loaded beside those before.
        public static void AddScene() => Loading = new Scene { handle = Loading.handle + 1 };

        public static IEnumerable<T> All<T>() =>
            Objects.SelectMany(owner => owner.components).OfType<T>();

        public static void Frame()
        {
            SendAll("Update");
            foreach (var coroutine in Coroutines.ToList().Where(step => !step()))
            {
                Coroutines.Remove(coroutine);
            }
            SendAll("LateUpdate");
            Doomed.ForEach(Remove);
            Doomed.Clear();
            Clicked = false;
        }

        public static void Unload()
        {
            Objects.ToList().ForEach(Remove);
            foreach (IList list in new IList[] { Drawn, Doomed, Coroutines })
            {
                list.Clear();
            }
        }

        // As Unity does, it finds a base class's private method too.
        public static void Send(Behaviour target, string message)
        {
            const BindingFlags Own = BindingFlags.Instance | BindingFlags.NonPublic;
            MethodInfo method = null;
            for (Type type = target.GetType(); method == null && type != null; type = type.BaseType)
            {
                method = type.GetMethod(message, Own | BindingFlags.DeclaredOnly);
            }
            try
            {
                method?.Invoke(target, null);
            }
            catch (TargetInvocationException thrown)
            {
                ExceptionDispatchInfo.Capture(thrown.InnerException).Throw();
            }
        }

        internal static void Start(MonoBehaviour owner, IEnumerator routine)
        {
            var stack = new Stack<IEnumerator>(new[] { routine });
            int stops = owner.stops;
            Func<bool> step = () =>
            {
                while (owner != null && owner.stops == stops && stack.Count > 0)
                {
                    if (!stack.Peek().MoveNext())
                    {
                        stack.Pop();
                    }
                    else if (stack.Peek().Current is IEnumerator)
                    {
                        stack.Push((IEnumerator)stack.Peek().Current);
                    }
                    else
                    {
                        return true;
                    }
                }
                return false;
            };
            if (step())
            {
                Coroutines.Add(step);
            }
        }

        static void SendAll(string message)
        {
            var scripts = All<MonoBehaviour>().OrderBy(
                script => script.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0);
            foreach (var script in scripts.ToList().Where(script => script.isActiveAndEnabled))
            {
                Send(script, message);
            }
        }

        static void Remove(GameObject owner)
        {
            owner.SetActive(false);
            owner.destroyed = true;
            owner.components.ForEach(component => component.destroyed = true);
            Objects.Remove(owner);
        }
    }
}
