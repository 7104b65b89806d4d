package dev.pcg.ship.paint;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.Seed;
import dev.pcg.internal.Lazy;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.Texture;
import dev.pcg.mesh.TextureMaps;
import dev.pcg.mesh.bake.Atlas;
import dev.pcg.mesh.bake.Facet;
import dev.pcg.mesh.bake.Occlusion;
import dev.pcg.ship.yard.Faction;
import dev.pcg.ship.yard.Structure;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Gives ships the painted finish.
 *
 * @param fleet the faction's seed
 * @param seed the ship's own
 * @param side of the textures, a power of two and no less than {@link Atlas#CELLS}
 */
public record PaintShop(Faction.Paints paints, Seed fleet, Seed seed, int side) {
    /** How many times brighter than its map the ship's lights are. */
    private static final float GLOW = 2;
    /** The directions of ambient occlusion. */
    private static final int AXES = 24;
    /** Pieces whose names start with these are too small for stripes and insignia. */
    private static final List<String> UNMARKED =
            List.of("machinery", "gun", "canister", "cockpit", "mast", "barbette", "sensors", "tube");

    /** The same triangles with a layout of their own and one material, whose textures are painted on first use. */
    public Mesh paint(Structure ship) {
        Map<String, Integer> bodies = new HashMap<>();
        ship.mounts().forEach(mount -> bodies.put(mount.name(), bodies.size() + 1));
        Atlas atlas = new Atlas(ship.mesh(), part -> bodies.getOrDefault(part.name(), 0));
        Lazy<PaintMaps> maps = new Lazy<>(() -> bake(atlas, bodies));
        Material hull = paints.hull();
        return atlas.meshIn(new Material("paint", hull.colour(), 0, hull.roughness(), hull.metallic())
                .withGlow(GLOW)
                .withMaps(new TextureMaps(
                        texture("paint_colour", side, () -> maps.get().colour()),
                        texture("paint_normal", side, () -> maps.get().normal()),
                        texture("paint_roughness", side / 2, () -> maps.get().surface()),
                        texture("paint_emission", side, () -> maps.get().light()))));
    }

    private static Texture texture(String name, int side, Supplier<int[]> painter) {
        return new Texture(name, side, side, Texture.Wrap.CLAMP, painter);
    }

    private PaintMaps bake(Atlas atlas, Map<String, Integer> mounts) {
        PaintJob job = new PaintJob(
                atlas,
                Occlusion.of(atlas, AXES),
                new PaintLayers(side),
                paints,
                Livery.draw(fleet.child("paint").rng()),
                seed.child("paint"),
                atlas.source().bounds().size().z());
        Plating plating = new Plating(job);
        List<HullPlate> facets = new ArrayList<>();
        List<HullPlate> plates = new ArrayList<>();
        for (Facet facet : atlas.facets()) {
            HullPlate whole = HullPlate.of(facet, atlas, side);
            List<HullPlate> divided = plating.lay(whole);
            if (!atlas.isHidden(facet)) {
                facets.add(whole);
                plates.addAll(divided);
            }
        }
        Stripes stripes = new Stripes(job);
        List<HullPlate> clear = new ArrayList<>();
        for (HullPlate facet : facets) {
            String piece = facet.facet().part().name();
            boolean takesMarks = !mounts.containsKey(piece) && UNMARKED.stream().noneMatch(piece::startsWith);
            if (PaintCoat.of(facet.material()) == PaintCoat.PAINT && takesMarks && !stripes.paint(facet)) {
                clear.add(facet);
            }
        }
        BitSet marked = Insignia.paint(
                job,
                clear,
                facets.stream()
                        .filter(facet -> PaintCoat.of(facet.material()) == PaintCoat.PAINT)
                        .collect(toReadOnlyList()));
        plates.removeIf(plate -> marked.get(plate.facet().index()));
        furnish(job, plates);
        facets.removeIf(facet -> PaintCoat.of(facet.material()) != PaintCoat.BAY);
        facets.forEach(new GlowPainter(job)::bay);
        Weathering.apply(job);
        return PaintMaps.of(job.canvas());
    }

    private static void furnish(PaintJob job, List<HullPlate> plates) {
        GlowPainter lighting = new GlowPainter(job);
        Metalwork metalwork = new Metalwork(job);
        for (HullPlate plate : plates) {
            switch (PaintCoat.of(plate.material())) {
                case PAINT, TRIM -> {
                    if (!metalwork.end(plate) && !lighting.cabins(plate)) {
                        Fixtures.paint(job, plate);
                    }
                }
                case METAL -> metalwork.metal(plate);
                case CARGO -> metalwork.container(plate);
                case GLASS -> lighting.canopy(plate);
                case GLOW -> lighting.glow(plate);
                case WINDOWS -> lighting.windows(plate);
                case BAY -> {}
            }
        }
    }
}
