package dev.pcg.game.engine.client;

import dev.pcg.data.Names;
import dev.pcg.game.engine.input.Action;
import dev.pcg.game.engine.input.Bindings;
import dev.pcg.game.engine.input.Control;
import dev.pcg.game.engine.input.MenuKey;
import dev.pcg.game.engine.ui.Menu;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.engine.ui.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One group of actions and their controls. Choosing a cell rebinds it, and leaves the action's other controls alone. */
final class ControlsPage implements Screen {
    private static final Table COLUMNS =
            new Table(List.of("Action", "Key or mouse", "Second", "Gamepad"), List.of(8, 200, 370, 540), 1);
    private static final float WIDTH = 730;
    private static final String HELP = "Enter changes it  ·  Backspace clears it  ·  Left and right choose the column";

    final MenuScreen page;

    private final Client client;
    private final Bindings bindings;
    private final List<Action> actions;
    private String news = "";

    private ControlsPage(Client client, String title, List<Action> actions) {
        this.client = client;
        this.actions = actions;
        bindings = client.settings.bindings;
        page = MenuScreen.table(
                client,
                title,
                COLUMNS,
                WIDTH,
                actions.stream()
                        .map(action -> Menu.Entry.row(name(action), () -> cells(action), HELP, column -> ask(action))));
    }

    /** Opens the list of groups. */
    static void list(Client client) {
        MenuScreen.openPage(
                client,
                "Controls",
                46,
                Stream.of(
                        group(client, "Flying", Action.between(Action.FORWARD, Action.SLOW_MOTION)),
                        group(client, "Fighting", Action.between(Action.FIRE, Action.USE)),
                        group(client, "Looking", Action.between(Action.GUIDE, Action.CONSOLE)),
                        group(client, "The campaign", Action.between(Action.NEXT_TARGET, Action.WARP_DOWN)),
                        Menu.Entry.of("Restore the defaults", "For every group", client.settings.bindings::reset)));
    }

    @Override
    public void handle() {
        if (client.controls.wasPressed(MenuKey.CLEAR)) {
            selected()
                    .ifPresent(action ->
                            bindings.at(action, place()).ifPresent(control -> bindings.replace(action, control, null)));
            news = "";
        } else {
            page.handle();
        }
    }

    @Override
    public void frame(boolean inCharge) {
        page.frame(inCharge);
        String warning = selected()
                .flatMap(action -> bindings.at(action, place())
                        .filter(control -> !bindings.conflicts(action, control).isEmpty())
                        .map(control -> control.label() + " is also " + names(bindings.conflicts(action, control))))
                .orElse(news);
        Prompt.say(client.renderer.overlay(), warning);
    }

    private static Menu.Entry group(Client client, String title, List<Action> actions) {
        Bindings bindings = client.settings.bindings;
        return new Menu.Entry(
                title,
                () -> actions.stream()
                                .anyMatch(action -> bindings.of(action).stream()
                                        .anyMatch(control -> !bindings.conflicts(action, control)
                                                .isEmpty()))
                        ? "has a conflict"
                        : actions.stream()
                                        .anyMatch(action -> bindings.of(action).isEmpty())
                                ? "lacks a control"
                                : "",
                "",
                way -> client.openMenu(new ControlsPage(client, title, actions)),
                false);
    }

    private List<Table.Cell> cells(Action action) {
        Stream<Table.Cell> controls = Stream.of(Bindings.Place.values())
                .map(place -> bindings.at(action, place)
                        .map(control -> new Table.Cell(
                                control.label(),
                                bindings.conflicts(action, control).isEmpty() ? Style.TEXT : Style.WARNING))
                        .orElse(new Table.Cell("–", Style.FAINT)));
        return Stream.concat(
                        Stream.of(new Table.Cell(
                                name(action), bindings.of(action).isEmpty() ? Style.WARNING : Style.TEXT)),
                        controls)
                .toList();
    }

    private Optional<Action> selected() {
        return actions.stream().skip(page.menu().selected()).findFirst();
    }

    private Bindings.Place place() {
        return Bindings.Place.values()[page.menu().column() - COLUMNS.firstChosen()];
    }

    private void ask(Action action) {
        boolean isForPad = place() == Bindings.Place.PAD;
        String wanted =
                isForPad ? "press a button or move a stick" : "press a key or a mouse button, or turn the wheel";
        news = "";
        client.openMenu(new Prompt(
                page,
                name(action) + ": " + wanted + ". Escape cancels",
                () -> client.controls.anyPressed().ifPresent(control -> {
                    client.closeMenu();
                    if (client.controls.wasPressed(MenuKey.PAUSE)) {
                        return;
                    }
                    if (control.isOnPad() != isForPad) {
                        news = control.label() + " belongs in "
                                + (isForPad ? "one of the first two columns" : "the last column");
                    } else if (control.kind() == Control.Kind.WHEEL && action.needsHolding()) {
                        news = name(action) + " needs something that can be held, which the wheel cannot";
                    } else {
                        offer(action, control);
                    }
                })));
    }

    private void offer(Action action, Control control) {
        List<Action> rivals = bindings.conflicts(action, control);
        if (rivals.isEmpty() || bindings.of(action).contains(control)) {
            bindings.bind(action, place(), control);
            return;
        }
        List<Menu.Entry> answers = new ArrayList<>();
        bindings.at(action, place())
                .filter(old ->
                        old.kind() != Control.Kind.WHEEL || rivals.stream().noneMatch(Action::needsHolding))
                .ifPresent(old -> answers.add(answer(
                        "Swap them",
                        old.label() + " becomes " + names(rivals),
                        action,
                        control,
                        () -> rivals.forEach(rival -> bindings.replace(rival, control, old)))));
        Collections.addAll(
                answers,
                answer(
                        "Move it here",
                        control.label() + " is no longer " + names(rivals),
                        action,
                        control,
                        () -> rivals.forEach(rival -> bindings.replace(rival, control, null))),
                answer("Use it for both", "One press will do both at once", action, control, () -> {}),
                Menu.Entry.of("Cancel", "Change nothing", client::closeMenu));
        String warning =
                "You chose " + control.label() + " for " + name(action) + ", but it is already " + names(rivals) + ".";
        client.openMenu(new MenuScreen(
                client,
                control.label() + " is in use",
                new Menu(190, 480, 46, answers),
                () -> Style.label(client.renderer.overlay(), "warning", warning, 860, 0, 17, Style.WARNING)
                        .at(Menu.LEFT + 18, 136, 1),
                client::closeMenu));
    }

    private Menu.Entry answer(String label, String help, Action action, Control control, Runnable forRivals) {
        return Menu.Entry.of(label, help, () -> {
            forRivals.run();
            bindings.bind(action, place(), control);
            news = help;
            client.closeMenu();
        });
    }

    private static String names(List<Action> actions) {
        return actions.stream().map(ControlsPage::name).collect(Collectors.joining(" and "));
    }

    private static String name(Action action) {
        return Style.words(Names.of(action));
    }
}
