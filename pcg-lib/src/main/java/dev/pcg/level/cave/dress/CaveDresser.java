package dev.pcg.level.cave.dress;

import dev.pcg.Seed;
import dev.pcg.field.Isosurface;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Spawn;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.dig.CaveLayout;
import dev.pcg.level.cave.dig.CaveTunnel;
import dev.pcg.level.cave.dig.ChamberTrails;
import dev.pcg.level.cave.play.CaveDoors;
import dev.pcg.level.cave.rock.ChamberForm;
import dev.pcg.level.cave.rock.RockSections;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.prop.TriangleBatch;
import dev.pcg.level.theme.Palette;
import dev.pcg.level.theme.RockStyle;
import dev.pcg.level.theme.Theme;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import dev.pcg.mesh.MeshBuilder;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import dev.pcg.scene.Owner;
import dev.pcg.scene.PlacedLight;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Gives each section of a cave its look. A section is dressed alone, and the same whenever that is. */
public final class CaveDresser {
    private static final Material PLAIN_ROCK = Material.matte("rock", 0xA9A395);

    /** The metres that one repeat of a user's own texture spans on plain rock. */
    public static final float PLAIN_REPEAT = 4;

    /** A vertex of the rock is added once for each chart and part that meets there, which is seldom more often than this. */
    private static final int COPIES_OF_A_VERTEX = 2;

    private record LampPlan(List<Planting> props, List<PlacedLight> lights) {}

    private final RockSections rock;
    private final Theme theme;
    private final Palette palette;
    private final IntFunction<List<Spawn>> spawns;
    private final Seed seed;
    /** By section. Threads that race for one plan the same, so it needs no lock. */
    private final @Nullable LampPlan[] lamps;

    /** The spawns are asked for by section. */
    public CaveDresser(RockSections rock, Theme theme, IntFunction<List<Spawn>> spawns, Seed seed) {
        this.rock = rock;
        this.theme = theme;
        this.spawns = spawns;
        this.seed = seed.child("dressing");
        lamps = new LampPlan[rock.sections().size()];
        palette = theme.palette(seed);
    }

    /** Props are placed on the cave's own triangles, so that they stay put when a game changes a section's resolution. */
    public Mesh mesh(int section, float voxel) {
        Isosurface surface = voxel == rock.voxel() ? rock.piece(section).surface() : rock.mesh(section, voxel);
        String name = rock.sections().get(section).name();
        Sediment sediment = new Sediment(surface, !theme.isPlain());
        if (theme.isPlain()) {
            MeshBuilder mesh = builderFor(sediment, 0, 0);
            new RockSkin(sediment, mesh, name).addPlain(PLAIN_ROCK, PLAIN_REPEAT);
            return mesh.build();
        }
        RockTint tint = new RockTint(rock.field(), theme.rock());
        TriangleBatch props = props(section, tint);
        MeshBuilder mesh = builderFor(sediment, props.mark().vertices(), props.triangleCount());
        List<ChamberForm> chambers = rock.field().chambers();
        new RockSkin(sediment, mesh, name)
                .addThemed(palette, tint, section < chambers.size() ? chambers.get(section) : null);
        props.addTo(mesh, name);
        return mesh.build();
    }

    private static MeshBuilder builderFor(Sediment rock, int moreVertices, int moreTriangles) {
        return new MeshBuilder(
                COPIES_OF_A_VERTEX * rock.vertexCount() + moreVertices, rock.triangleCount() + moreTriangles);
    }

    public List<PlacedLight> lights(int section) {
        if (theme.isPlain()) {
            return List.of();
        }
        LampPlan known = lamps[section];
        return (known != null ? known : lampsOn(new Stage(rock, section, spawns.apply(section)), section)).lights;
    }

    /** Claims the places of a section's lamps on its stage. They are planned only the first time. */
    private LampPlan lampsOn(Stage stage, int section) {
        List<Integer> accents = theme.rock().get(RockStyle.ACCENTS);
        stage.tunnel()
                .filter(CaveTunnel::hasDoor)
                .ifPresent(tunnel ->
                        stage.keep(tunnel.door(), tunnel.door(), stage.style().doorReach()));
        LampPlan known = lamps[section];
        if (known != null) {
            known.props.forEach(lamp -> lamp.claim(stage));
            return known;
        }
        Owner owner = new Owner(0, rock.sections().get(section).name());
        CaveLighting lighting = new CaveLighting(
                stage,
                theme,
                owner,
                accents.get(section % accents.size()),
                seed.child("lights").child(section).rng());
        LampPlan planned = new LampPlan(List.copyOf(lighting.lamps()), List.copyOf(lighting.lights()));
        lamps[section] = planned;
        return planned;
    }

    private TriangleBatch props(int section, RockTint tint) {
        TriangleBatch batch = new TriangleBatch(palette);
        Solids solids = new Solids(batch);
        Rng rng = seed.child("props").child(section).rng();
        Stage stage = new Stage(rock, section, spawns.apply(section));
        build(stage, section, solids);
        stage.chamber().ifPresent(form -> new Centrepieces(stage, form, solids, rng).add());
        for (Planting lamp : lampsOn(stage, section).props) {
            lamp.prop().addTo(solids, lamp.pose(), rng);
        }
        for (Planting planting : Scattering.of(stage, theme.rock(), rng)) {
            // At its foot a prop has the colour of the rock that it grows from.
            Stage.Spot spot = planting.spot();
            int foot = tint.at(spot.point(), spot.normal(), stage.pool());
            double reach = 1.5 * planting.pose().scale();
            solids.shade(point -> Colours.mix(
                    foot, TriangleBatch.WHITE, Math.min(0.7, Vectors.distance(point, spot.point()) / reach)));
            planting.prop().addTo(solids, planting.pose(), rng);
        }
        return batch;
    }

    private void build(Stage stage, int section, Solids solids) {
        Timbering works = new Timbering(stage, solids);
        CaveLayout layout = rock.layout();
        stage.tunnel().ifPresent(tunnel -> {
            int link = section - layout.sites().size();
            if (tunnel.hasDoor() && layout.plan().links().get(link).kind() != LinkKind.SECRET) {
                works.frameDoor(tunnel, CaveDoors.keyOf(layout.plan(), link));
            }
            if (theme.rock().get(RockStyle.SUPPORTS) > 0) {
                works.support(tunnel, theme.rock().get(RockStyle.SUPPORTS));
            }
            if (seed.child("rails").child(section).rng().chance(theme.rock().get(RockStyle.RAILS))) {
                works.layRails(tunnel);
            }
        });
        if (stage.is(ChamberKind.HALL)) {
            ChamberForm hall = stage.chamber().orElseThrow();
            ChamberTrails trails = layout.trails().get(section);
            works.frameHall(hall);
            for (int mouth = 0; mouth < trails.mouths().size(); mouth++) {
                works.frameMouth(
                        hall, trails.mouths().get(mouth), trails.points().get(trails.arrival(mouth)));
            }
        }
    }
}
