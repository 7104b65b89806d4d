package dev.pcg.game.engine.client;

import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.engine.variable.Variables;
import java.util.stream.Stream;

/** The options, built from the variables and the bindings. */
final class OptionsMenu {
    private final Client client;
    private final Settings settings;

    private OptionsMenu(Client client) {
        this.client = client;
        settings = client.settings;
    }

    static Menu.Entry entry(Client client) {
        return Menu.Entry.of("Options", "Picture, sound and controls", () -> new OptionsMenu(client).open());
    }

    private void open() {
        MenuScreen.openPage(
                client,
                "Options",
                46,
                Stream.of(
                        group("Picture", settings.picture),
                        group("Sound", settings.volumes.variables),
                        group("Handling", settings.handling.variables),
                        Menu.Entry.of("Controls", "Keys, mouse buttons and gamepad", () -> ControlsPage.list(client)),
                        group("Raids", settings.raids)));
    }

    private Menu.Entry group(String title, Variables variables) {
        return Menu.Entry.of(
                title,
                "",
                () -> MenuScreen.openPage(
                        client,
                        title,
                        40,
                        variables.all().stream()
                                .map(variable -> new Menu.Entry(
                                        Style.words(variable.name()),
                                        variable::text,
                                        variable.help(),
                                        variable::nudge,
                                        true))));
    }
}
