// Gives colliders to the GLB files that `pcg --target unity` writes. Put it anywhere under Assets, in a project that has
// the package UnityGLTF, and check that it is switched on under Project Settings > UnityGLTF > Import.
using GLTF.Schema;
using UnityEngine;
using UnityGLTF.Plugins;

public class PcgColliders : GLTFImportPlugin
{
    public override string DisplayName => "pcg colliders";
    public override string Description => "Adds a mesh collider to each node whose extras ask for one.";

    public override GLTFImportPluginContext CreateInstance(GLTFImportContext context) => new Context();

    private class Context : GLTFImportPluginContext
    {
        public override void OnAfterImportNode(Node node, int nodeIndex, GameObject nodeObject)
        {
            // "self" marks a mesh that is seen, and "convex" or "triangles" one that is only a collider.
            var kind = (node.Extras as Newtonsoft.Json.Linq.JObject)?["collider"]?.ToString();
            if (kind == null || !nodeObject.TryGetComponent(out MeshFilter filter)) return;

            var collider = nodeObject.AddComponent<MeshCollider>();
            collider.convex = kind == "convex";
            collider.sharedMesh = filter.sharedMesh;
            if (kind != "self") nodeObject.GetComponent<Renderer>().enabled = false;
        }
    }
}
