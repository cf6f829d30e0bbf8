using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIns;

namespace UnityEngine
{
    public class Object
    {
        internal bool destroyed;

        public virtual string name { get; set; } = "";

        // A destroyed object equals null.
        public static bool operator ==(Object a, Object b) => ReferenceEquals(Alive(a), Alive(b));
        public static bool operator !=(Object a, Object b) => !(a == b);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();

        // It takes effect at the end of the frame.
        public static void Destroy(Object target) => Engine.Doomed.Add((GameObject)target);

        // Copies the one component's public settings. An event's listeners are not among them.
        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation)
            where T : Object
        {
            var owner = new GameObject(original.name);
            owner.SetActive(false);
            owner.transform.position = position;
            var copy = (T)(Object)owner.AddComponent(typeof(T));
            foreach (var field in typeof(T).GetFields(BindingFlags.Public | BindingFlags.Instance)
                .Where(field => field.FieldType != typeof(Events.UnityEvent)))
            {
                field.SetValue(copy, field.GetValue(original));
            }
            owner.SetActive(true);
            return copy;
        }

        static Object Alive(Object value) => value?.destroyed == false ? value : null;
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> components = new List<Component>();

        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
            Engine.Objects.Add(this);
        }

        public Transform transform { get; }
        public SceneManagement.Scene scene { get; } = Engine.Loading;
        public int layer { get; set; }
        public bool activeSelf { get; private set; } = true;

        public void SetActive(bool value)
        {
            activeSelf = value;
            components.OfType<Behaviour>().ToList().ForEach(behaviour => behaviour.Toggle());
        }

        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type type)
        {
            var component = (Component)Activator.CreateInstance(type);
            component.gameObject = this;
            components.Add(component);
            (component as Behaviour)?.Toggle();
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;

        public T GetComponent<T>() => gameObject.components.OfType<T>().FirstOrDefault();

        // No object has a parent.
        public T GetComponentInParent<T>() => GetComponent<T>();
    }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Vector3 localScale { get; set; } = Vector3.one;
    }

    public class Behaviour : Component
    {
        bool isEnabled = true;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                isEnabled = value;
                Toggle();
            }
        }

        public bool isActiveAndEnabled { get; private set; }

        internal void Toggle()
        {
            if (isActiveAndEnabled != (isEnabled && gameObject.activeSelf))
            {
                isActiveAndEnabled = !isActiveAndEnabled;
                Engine.Send(this, isActiveAndEnabled ? "OnEnable" : "OnDisable");
            }
        }
    }

    public class MonoBehaviour : Behaviour
    {
        internal int stops;

        // It runs at once up to its first yield, and a yielded enumerator is run to its end.
        public void StartCoroutine(IEnumerator routine) => Engine.Start(this, routine);

        // Disabling a script does not do this.
        public void StopAllCoroutines() => stops++;
    }

    public static class Resources
    {
        public static T[] FindObjectsOfTypeAll<T>() where T : Object => Engine.All<T>().ToArray();
    }

    public static class Time
    {
        public static float deltaTime => 1f / 60;
    }

    public static class Debug
    {
        public static void Log(object message) => Engine.Log.Add(message.ToString());

        public static void LogException(Exception thrown, Object context) => Log(thrown.Message);
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        internal int handle;

        public static bool operator ==(Scene a, Scene b) => a.handle == b.handle;
        public static bool operator !=(Scene a, Scene b) => a.handle != b.handle;
        public override bool Equals(object other) => other is Scene && this == (Scene)other;
        public override int GetHashCode() => handle;
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public class UnityEvent
    {
        UnityAction listeners;

        public void AddListener(UnityAction call) => listeners += call;

        public void Invoke() => listeners?.Invoke();
    }
}
