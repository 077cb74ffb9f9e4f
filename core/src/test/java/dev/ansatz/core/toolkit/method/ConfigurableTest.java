package dev.ansatz.core.toolkit.method;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConfigurableTest {
    private static final Setting<Integer> RANK = Setting.integer("rank", 1, "");
    private static final Setting<Double> RATE =
            Setting.real("rate", Require::positive, "").withDefault(0.5);
    private static final Setting<String> RISES = Setting.<String>text("rises", "COLUMN", "", text -> text, text -> text)
            .whenUnset("none")
            .repeatable((old, added) -> old + "," + added);
    private static final Setting<int[]> START = Setting.withoutFlag("start");

    private static final class Toy extends Configurable<Toy> {
        Toy(Settings settings) {
            super("toy", settings, Toy::new, List.of(RANK, RATE, RISES, START));
        }

        Toy set(String name, String text) {
            return options().stream()
                    .filter(option -> option.name().equals(name))
                    .findFirst()
                    .orElseThrow()
                    .applyTo(this, text);
        }
    }

    private final Toy defaults = new Toy(Settings.NONE);

    @Test
    void theReportHasEachOptionWithAFlagInOrder() {
        assertThat(defaults.startReport().options()).hasToString("{rank=auto, rate=0.5, rises=none}");
    }

    @Test
    void settingOneOptionKeepsTheOthersAndTheOriginal() {
        Toy changed =
                defaults.set("rank", "3").set("rises", "a").set("rate", "2").set("rises", "b");
        assertThat(changed.startReport().options()).hasToString("{rank=3, rate=2, rises=a,b}");
        assertThat(changed.set("rank", "auto").startReport().options()).hasToString("{rank=auto, rate=2, rises=a,b}");
        assertThat(defaults.find(RANK)).isEmpty();
    }

    @Test
    void textAndJavaMeetTheSameCheck() {
        assertThatThrownBy(() -> defaults.set("rank", "0")).hasMessage("rank must be at least 1, but is 0");
        assertThatThrownBy(() -> defaults.with(RATE, Double.NaN)).hasMessageContaining("rate must be a number above 0");
        assertThatThrownBy(() -> defaults.set("rate", "auto")).hasMessage("'auto' is not a number");
    }

    @Test
    void aSettingThatIsNotListedCannotBeUsed() {
        assertThatThrownBy(() -> defaults.with(Setting.SEED, 1L)).hasMessage("toy does not list its setting seed");
    }
}
