/** Seeded generators for games. Start at {@link dev.pcg.Recipe}. */
module dev.pcg {
    requires transitive org.joml;
    requires transitive org.jspecify;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires java.xml;

    exports dev.pcg;
    exports dev.pcg.batch;
    exports dev.pcg.crystal;
    exports dev.pcg.data;
    exports dev.pcg.director;
    exports dev.pcg.field;
    exports dev.pcg.io;
    exports dev.pcg.io.file;
    exports dev.pcg.io.level;
    exports dev.pcg.io.loot;
    exports dev.pcg.io.model;
    exports dev.pcg.io.tiled;
    exports dev.pcg.item;
    exports dev.pcg.item.balance;
    exports dev.pcg.level;
    exports dev.pcg.level.cave;
    exports dev.pcg.level.cave.chamber;
    exports dev.pcg.level.cave.edit;
    exports dev.pcg.level.check;
    exports dev.pcg.level.dungeon;
    exports dev.pcg.level.dungeon.edit;
    exports dev.pcg.level.grid;
    exports dev.pcg.level.kit;
    exports dev.pcg.level.layout;
    exports dev.pcg.level.nav;
    exports dev.pcg.level.plan;
    exports dev.pcg.level.prop;
    exports dev.pcg.level.relief;
    exports dev.pcg.level.surface;
    exports dev.pcg.level.theme;
    exports dev.pcg.level.tiles;
    exports dev.pcg.level.tunnel;
    exports dev.pcg.level.volume;
    exports dev.pcg.mesh;
    exports dev.pcg.noise;
    exports dev.pcg.param;
    exports dev.pcg.planet;
    exports dev.pcg.planet.geology;
    exports dev.pcg.random;
    exports dev.pcg.scene;
    exports dev.pcg.ship;
    exports dev.pcg.space;
    exports dev.pcg.texture;

    uses dev.pcg.Generator;
    uses dev.pcg.io.Format;
    uses dev.pcg.io.loot.WorkbookFormat;

    provides dev.pcg.Generator with
            dev.pcg.item.Items,
            dev.pcg.crystal.Crystals,
            dev.pcg.ship.Ships,
            dev.pcg.planet.Asteroids,
            dev.pcg.planet.Planets,
            dev.pcg.space.Galaxies,
            dev.pcg.space.StarSystems,
            dev.pcg.level.cave.Cave,
            dev.pcg.level.dungeon.Dungeon,
            dev.pcg.level.grid.Grid,
            dev.pcg.level.tunnel.Tunnels;
}
