#if UNITY_2021_3_OR_NEWER
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.Tilemaps;

namespace Astar
{
    /// <summary>
    /// The one grid of a scene, which its agents, obstacles and links share. It reads its settings
    /// and the scene when it is enabled, and on <see cref="Rebuild"/>.
    /// </summary>
    [AddComponentMenu("astar/Nav Map"), DefaultExecutionOrder(-100), DisallowMultipleComponent]
    public sealed class NavMap : MonoBehaviour
    {
        internal const byte Hole = 0;
        internal const byte Plain = 1;

        private static readonly List<NavMap> Built = new List<NavMap>();

        /// <summary>What it reads its cells from.</summary>
        public NavMapSource source;

        /// <summary>
        /// Turn it off for a level made by a script, which then calls <see cref="Rebuild"/>.
        /// </summary>
        public bool buildOnEnable = true;

        /// <summary>
        /// The floor. The grid covers its bounds, and a cell with no tile is a hole.
        /// </summary>
        [Header("Tilemaps"), Tooltip("The floor. A cell with no tile is a hole.")]
        public Tilemap ground;

        /// <summary>Layers whose tiles replace the ground's terrain, if they have one.</summary>
        [Tooltip("Layers of roads or bridges. Their tiles count if a terrain lists them.")]
        public Tilemap[] overlays = Array.Empty<Tilemap>();

        /// <summary>Layers whose every tile blocks.</summary>
        public Tilemap[] walls = Array.Empty<Tilemap>();

        /// <summary>The columns and rows of a scan, which is centred on this object.</summary>
        [Header("Colliders")]
        public Vector2Int scanCells = new Vector2Int(64, 64);

        /// <summary>The side of a scanned cell, in world units.</summary>
        public float cellSize = 1;

        /// <summary>The layers whose colliders block.</summary>
        public LayerMask wallLayers;

        /// <summary>The layers of the floor; with none, the whole plane is floor.</summary>
        [Tooltip("Where these are missing there is a hole. With Nothing, all is floor.")]
        public LayerMask groundLayers;

        /// <summary>In 3D, how far above and below this object the floor is looked for.</summary>
        [Tooltip("3D: how far above and below this object the floor is looked for.")]
        public float scanHeight = 50;

        /// <summary>In 3D, how much room above the floor must be free of walls.</summary>
        [Tooltip("3D: how much room above the floor must be free of walls.")]
        public float headroom = 2;

        /// <summary>
        /// The greatest step up or down between neighbours: world units in 3D, and z on an
        /// isometric Z-as-Y tilemap.
        /// </summary>
        [Header("Movement"), Tooltip("The greatest step up or down: units in 3D, z on Z-as-Y.")]
        public float maxClimb = 1;

        /// <summary>The weight of ground that is in no terrain.</summary>
        [Range(0, 255), Tooltip("The weight of ground that is in no terrain. Raise it for roads.")]
        public int plainWeight = 1;

        /// <summary>The kinds of ground. Of several that match, the first counts.</summary>
        public NavMapTerrain[] terrains = Array.Empty<NavMapTerrain>();

        /// <summary>The kinds of unit, 1 to 32 of them.</summary>
        public NavMapMover[] movers = { new NavMapMover() };

        /// <summary>
        /// How its agents move. Hexes, and a map with a mover that cuts corners, always use Cells.
        /// </summary>
        [Header("Agents"), Tooltip("Hexes, and movers that cut corners, always use Cells.")]
        public NavCrowdKind crowd;

        /// <summary>How often its agents move. They are drawn smoothly in between.</summary>
        [Min(1), Tooltip("How often its agents move. They are drawn smoothly in between.")]
        public int ticksPerSecond = 30;

        /// <summary>Whether requests run on a worker thread. On WebGL they never do.</summary>
        [Header("Requests")]
        public bool useThread = true;

        /// <summary>Without a thread, about how many nodes are searched in a frame.</summary>
        [Tooltip("Without a thread, about how many nodes are searched in a frame.")]
        public int nodesPerFrame = 20000;

        private readonly Dictionary<TileBase, byte> tileTerrains = new Dictionary<TileBase, byte>();
        private SceneGrid scene;

        /// <summary>The first map that is built, or null.</summary>
        public static NavMap Main => Built.Count > 0 ? Built[0] : null;

        /// <summary>Whether it has a grid. Until then, calls that need one throw.</summary>
        public bool IsBuilt => scene != null;

        /// <summary>
        /// The grid, for questions, fields and edits of your own. It lasts until the map is
        /// disabled or rebuilt.
        /// </summary>
        public NavGrid Grid => Scene.Grid;

        /// <summary>What covers the grid's cells for a while, its components included.</summary>
        public NavObstacles Obstacles => Scene.Obstacles;

        /// <summary>Searches the grid without blocking the frame. The map updates it.</summary>
        public NavRequests Requests => Scene.Requests;

        internal SceneGrid Scene => scene
            ?? throw new InvalidOperationException($"The NavMap '{name}' is not built.");

        private TileSurface Tiles => Scene.Surface as TileSurface
            ?? throw new InvalidOperationException($"The NavMap '{name}' has no tilemaps.");

        /// <summary>
        /// Makes the grid anew, as after a new level, new settings or a move. Agents, obstacles and
        /// links carry over; your own edits of <see cref="Grid"/> do not.
        /// </summary>
        public void Rebuild()
        {
            if (!isActiveAndEnabled)
            {
                throw new InvalidOperationException($"The NavMap '{name}' is not enabled.");
            }
            Build();
        }

        /// <summary>
        /// Reads some of the grid's cells from the scene again, as after colliders moved. Only
        /// what has changed in the scene changes the grid, so your own edits stay.
        /// </summary>
        public void Refresh(NavRect area) => Scene.Cells.Read(area);

        /// <summary>
        /// Reads a tilemap's cell again. From Unity 2022.2 on, the map does so itself.
        /// </summary>
        public void RefreshTile(Vector3Int cell) => Refresh(new NavRect(CellToPoint(cell)));

        /// <summary>
        /// Asks for a path between two places, of which either may be off the map.
        /// </summary>
        public NavRequest FindPath(
            Vector3 start, Vector3 goal, NavPath path, NavOptions options = default,
            Action<NavRequest> callback = null)
        {
            int size = Grid.GetMoverSize(options.Mover);
            return Requests.Find(
                Grid.Bounds.Clamp(WorldToPoint(start, size)),
                Scene.Surface.Space.WorldToGoal(Scene.Surface.Flatten(goal), Grid, options),
                path, options, callback);
        }

        /// <summary>
        /// Counts the agents that cover a cell of an area, or are stepping into or out of one.
        /// </summary>
        /// <param name="area">A selection, or a building site.</param>
        /// <param name="agents">If given, it is cleared and gets them.</param>
        public int GetAgentsWithin(NavRect area, List<NavMapAgent> agents = null) =>
            Scene.Agents.GetWithin(area, agents);

        /// <summary>The place on the ground that a ray from a camera points at.</summary>
        public Vector3 Pick(Ray ray) => Scene.Surface.Pick(ray);

        /// <summary>
        /// The position of a mover whose centre is at a place. It may be off the grid.
        /// </summary>
        public NavPoint WorldToPoint(Vector3 world, int size = 1) =>
            Scene.Surface.WorldToPoint(world, size);

        /// <summary>The centre of a mover at a position, on the ground.</summary>
        public Vector3 PointToWorld(NavPoint point, int size = 1) =>
            Scene.Surface.PointToWorld(point, size);

        /// <summary>The cells of a building whose middle is nearest to a place.</summary>
        public NavRect WorldToArea(Vector3 world, Vector2Int size) =>
            Scene.Surface.Space.WorldToArea(Scene.Surface.Flatten(world), size.x, size.y);

        /// <summary>The middle of an area, on the ground.</summary>
        public Vector3 AreaToWorld(NavRect area) => Scene.Surface.AreaToWorld(area);

        /// <summary>The grid's point for a cell of its tilemaps.</summary>
        public NavPoint CellToPoint(Vector3Int cell) => Tiles.CellToPoint(cell.x, cell.y);

        /// <summary>The cell of its tilemaps for a point; on Z-as-Y, the highest tile's.</summary>
        public Vector3Int PointToCell(NavPoint point) => Tiles.PointToTopCell(point);

        /// <summary>The number that <see cref="NavGrid.SetTerrain"/> takes for a terrain.</summary>
        public byte GetTerrainNumber(string terrainName)
        {
            int index = Array.FindIndex(terrains, terrain => terrain.name == terrainName);
            if (index < 0)
            {
                throw new ArgumentException($"'{name}' has no terrain called '{terrainName}'.");
            }
            return TerrainNumber(index);
        }

        /// <summary>The component that made a link of the grid, or null.</summary>
        public NavMapLink GetLink(int id) => Scene.GetLink(id);

        /// <summary>The map for the components of a scene that have none assigned.</summary>
        internal static NavMap DefaultFor(Scene home)
        {
            foreach (NavMap map in Built)
            {
                if (map.gameObject.scene == home)
                {
                    return map;
                }
            }
            return Main;
        }

        internal static byte TerrainNumber(int index) => (byte)(Plain + 1 + index);

        internal byte TerrainOf(TileBase tile)
        {
            byte terrain;
            return tileTerrains.TryGetValue(tile, out terrain) ? terrain : Plain;
        }

        private void OnEnable()
        {
#if UNITY_2022_2_OR_NEWER
            Tilemap.tilemapTileChanged += FollowTiles;
#endif
            if (buildOnEnable)
            {
                Build();
            }
        }

        private void OnDisable()
        {
#if UNITY_2022_2_OR_NEWER
            Tilemap.tilemapTileChanged -= FollowTiles;
#endif
            Built.Remove(this);
            Replace(null);
        }

        private void Update()
        {
            scene?.Agents.Update();
            scene?.Requests.Update();
        }

        // Twice a frame: what is asked in one frame's Update is then answered before the next's.
        private void LateUpdate() => scene?.Requests.Update();

        // The inspector fills the first element of a list with zeros, whatever its initializers.
        private void OnValidate()
        {
            Array.ForEach(terrains, terrain => terrain.FillBlanks());
            Array.ForEach(movers, mover => mover.FillBlanks(terrains));
        }

        private void OnDrawGizmosSelected()
        {
            if (scene != null)
            {
                MapGizmos.Draw(scene.Surface, scene.Grid);
                return;
            }
            try
            {
                MapGizmos.Preview(this, NewSurface());
            }
            catch (ArgumentException)
            {
                // The settings are still being typed. Building the map names what is wrong.
            }
        }

#if UNITY_2022_2_OR_NEWER
        // Earlier players have no such event, and the editor should not do what they cannot.
        private void FollowTiles(Tilemap layer, Tilemap.SyncTile[] changes)
        {
            bool read = layer == ground || Array.IndexOf(overlays, layer) >= 0
                || Array.IndexOf(walls, layer) >= 0;
            if (read && scene?.Surface is TileSurface)
            {
                foreach (Tilemap.SyncTile change in changes)
                {
                    RefreshTile(change.position);
                }
            }
        }
#endif

        private void Build()
        {
#if UNITY_WEBGL
            bool threaded = false;
#else
            bool threaded = useThread;
#endif
            int slice = Math.Max(nodesPerFrame / 2, 1);
            // First, so that bad settings leave the old grid in place.
            var fresh = new SceneGrid(this, NewSurface(), threaded ? 0 : slice);
            if (!IsBuilt)
            {
                Built.Add(this);
            }
            Replace(fresh);
        }

        private void Replace(SceneGrid fresh)
        {
            NavMapMember.LeaveAll(this);
            SceneGrid old = scene;
            scene = fresh;
            NavMapMember.JoinAll();
            // Last, since it resumes whatever awaits a request, and that may ask again.
            old?.Dispose();
        }

        private Surface NewSurface()
        {
            if (movers.Length < 1 || terrains.Length > byte.MaxValue - Plain)
            {
                throw new ArgumentException(
                    $"'{name}' needs a mover, and takes up to 254 terrains.");
            }
            if (source != NavMapSource.Tilemaps)
            {
                return new ColliderSurface(this);
            }
            if (ground == null)
            {
                throw new ArgumentException($"'{name}' has no Ground tilemap.");
            }
            tileTerrains.Clear();
            for (int i = terrains.Length - 1; i >= 0; i--)
            {
                foreach (TileBase tile in Array.FindAll(terrains[i].tiles, tile => tile != null))
                {
                    tileTerrains[tile] = TerrainNumber(i);
                }
            }
            return new TileSurface(ground, ground.cellBounds).Measure();
        }
    }
}
#endif
