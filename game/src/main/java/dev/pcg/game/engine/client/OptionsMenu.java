package dev.pcg.game.engine.client;

import dev.pcg.data.Names;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Control;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The options, built from the variables and the bindings. */
final class OptionsMenu {
    private final Client client;
    private final Settings settings;
    private @Nullable MenuScreen bindingsPage;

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
                        Menu.Entry.of("Controls", "Keys, mouse buttons and gamepad", this::openBindings),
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

    private void openBindings() {
        List<Menu.Entry> entries =
                new ArrayList<>(Stream.of(Action.values()).map(this::binding).toList());
        entries.add(Menu.Entry.of("Restore the defaults", "", settings.bindings::reset));
        entries.add(Menu.Entry.of("Back", "", client::closeMenu));
        Menu menu = new Menu(140, 430, 27, entries).breakAt((entries.size() + 1) / 2);
        bindingsPage = new MenuScreen(client, "Controls", menu, () -> {}, client::closeMenu);
        client.openMenu(bindingsPage);
    }

    private Menu.Entry binding(Action action) {
        String name = Style.words(Names.of(action));
        return new Menu.Entry(
                name,
                () -> settings.bindings.of(action).stream().map(Control::label).collect(Collectors.joining("  ·  ")),
                "Choose it, then press the new key, button or stick",
                way -> client.openMenu(new Prompt(
                        Objects.requireNonNull(bindingsPage),
                        name + ": press a key, button or stick, or Escape",
                        () -> listenFor(action))),
                false);
    }

    private void listenFor(Action action) {
        client.controls.anyPressed().ifPresent(control -> {
            settings.bindings.bind(action, control);
            client.closeMenu();
        });
    }
}
