package dev.ansatz.core.kernel;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads a kernel from the text that its {@code toString} gives. */
final class KernelSyntax {
    private static final Map<String, List<String>> PARAMETERS = new TreeMap<>(Map.of(
            "elm",
            List.of(),
            "linear",
            List.of(),
            "polynomial",
            List.of("degree", "gamma", "offset"),
            "rbf",
            List.of("gamma", "sigma"),
            "tanh",
            List.of("gamma", "offset")));

    private KernelSyntax() {}

    static Kernel parse(String text) {
        List<String> parts = List.of(text.split(":", -1));
        String name = parts.get(0);
        List<String> known = PARAMETERS.get(name);
        if (known == null) {
            throw new IllegalArgumentException(
                    Messages.quote(name) + " is not a kernel; " + Messages.suggest(name, PARAMETERS.keySet()));
        }
        Map<String, Double> given = new HashMap<>();
        for (String part : parts.subList(1, parts.size())) {
            String[] sides = part.split("=", 2);
            if (!known.contains(sides[0])) {
                throw new IllegalArgumentException("the kernel " + name + " has no parameter "
                        + Messages.quote(sides[0]) + "; " + Messages.suggest(sides[0], known));
            }
            given.put(sides[0], number(part, sides.length < 2 ? "" : sides[1]));
        }
        return build(name, given);
    }

    private static Kernel build(String name, Map<String, Double> given) {
        double gamma = given.getOrDefault("gamma", 1.0);
        double degree = given.getOrDefault("degree", 3.0);
        Double sigma = given.get("sigma");
        if (degree != (int) degree) {
            throw new IllegalArgumentException("degree must be a whole number, but is " + NumberText.shortest(degree));
        }
        if (sigma != null && given.containsKey("gamma")) {
            throw new IllegalArgumentException("sigma and gamma say the same thing; give only one");
        }
        return switch (name) {
            case "elm" -> Kernels.elm();
            case "linear" -> Kernels.linear();
            case "polynomial" -> Kernels.polynomial((int) degree, gamma, given.getOrDefault("offset", 1.0));
            case "tanh" -> Kernels.tanh(gamma, given.getOrDefault("offset", 0.0));
            default -> sigma == null ? Kernels.rbfGamma(gamma) : Kernels.rbfSigma(sigma);
        };
    }

    private static double number(String part, String value) {
        try {
            return new BigDecimal(value).doubleValue();
        } catch (NumberFormatException malformed) {
            throw new IllegalArgumentException(Messages.quote(part) + " is not of the form NAME=NUMBER", malformed);
        }
    }
}
