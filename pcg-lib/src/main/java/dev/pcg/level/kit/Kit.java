package dev.pcg.level.kit;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.level.Level;
import dev.pcg.level.kit.build.DoorHanger;
import dev.pcg.level.kit.build.FloorLayer;
import dev.pcg.level.kit.build.KitSite;
import dev.pcg.level.kit.build.Scatterer;
import dev.pcg.level.kit.build.Spaces;
import dev.pcg.level.kit.build.SpawnModels;
import dev.pcg.level.kit.build.StairBuilder;
import dev.pcg.level.kit.build.WallLayer;
import dev.pcg.level.kit.build.WallRuns;
import dev.pcg.level.kit.piece.KitContents;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.relief.Relief;
import dev.pcg.scene.ModelSource;
import dev.pcg.scene.Scene;
import org.jspecify.annotations.Nullable;

/**
 * A user's own pieces for dungeons, and the rules that place their props. A kit never changes a layout or any of its
 * sizes: each piece is scaled to fit.
 *
 * <pre>{@code
 * Kit kit = Kit.read(DataFiles.readJson(file), ModelFolder.beside(file));
 * Scene scene = Dungeon.recipe(7).with(Dungeon.KIT, Optional.of(kit)).generate().scene().orElseThrow();
 * }</pre>
 */
public final class Kit {
    private final String file;
    private final KitContents contents;
    private final String hash;

    private Kit(String file, KitContents contents, String hash) {
        this.file = file;
        this.contents = contents;
        this.hash = hash;
    }

    /** Reads a kit's file and its pieces. The first fault is thrown; {@link KitCheck} lists them all. */
    public static Kit read(DataNode document, ModelSource models) {
        KitContents contents = new KitReader(models, finding -> {
                    if (finding.severity() == KitCheck.Severity.ERROR) {
                        throw new DataNode.PlacedException(finding.message());
                    }
                })
                .read(document);
        return new Kit(document.place().file(), contents, contents.hash());
    }

    public static void writeSchema(DataWriter out) {
        KitSchema.write(out);
    }

    /** The file that it was read from, by which a recipe refers to it. */
    public String file() {
        return file;
    }

    /** A SHA-256 of what its file says and of its pieces' bytes, in hex. */
    public String hash() {
        return hash;
    }

    /** Builds a level from this kit. The layout and relief must be the level's own. */
    public Scene assemble(Level level, Layout layout, Relief relief) {
        KitSite site = new KitSite(contents, level, relief);
        Spaces spaces = new Spaces(layout, relief, site);
        WallRuns runs = new WallRuns(spaces, site);
        new FloorLayer(site, spaces).lay();
        new WallLayer(site, spaces, runs).lay();
        new DoorHanger(site, spaces).hang(layout.doorways());
        new StairBuilder(site, spaces).build(relief);
        new SpawnModels(site, spaces).place(layout);
        new Scatterer(site, spaces, runs).scatter();
        return site.scene();
    }

    Kit at(String other) {
        return new Kit(other, contents, hash);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Kit kit && hash.equals(kit.hash);
    }

    @Override
    public int hashCode() {
        return hash.hashCode();
    }

    @Override
    public String toString() {
        return file;
    }
}
