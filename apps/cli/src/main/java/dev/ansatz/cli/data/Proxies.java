package dev.ansatz.cli.data;

import dev.ansatz.core.DataException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Chooses the proxy for an address: the one that Java's properties give, and else the one that the environment
 * gives, as curl and wget read it.
 *
 * @param java what Java's properties say, such as https.proxyHost
 * @param environment the variables, of which https_proxy, http_proxy, all_proxy and no_proxy count, in either case
 */
record Proxies(ProxySelector java, Map<String, String> environment) {
    private static final int HTTP_PORT = 80;
    private static final int HTTPS_PORT = 443;
    private static final int SOCKS_PORT = 1080;

    /**
     * How an address is reached.
     *
     * @param proxy the proxy, or none
     * @param login the proxy's user and password, with a colon between them
     */
    record Route(Proxy proxy, Optional<String> login) {
        /** Returns words for a message, without the password. */
        String describe() {
            return proxy.address() instanceof InetSocketAddress at
                    ? " through the proxy " + at.getHostString() + ":" + at.getPort()
                    : "";
        }
    }

    /**
     * Returns the route to an http or https address.
     *
     * @throws DataException if the variable that applies does not hold a proxy's address
     */
    Route routeTo(URI address) {
        Proxy chosen = java.select(address).get(0);
        if (chosen.type() != Proxy.Type.DIRECT || isExempt(address)) {
            return new Route(chosen, Optional.empty());
        }
        return variable(address.getScheme() + "_proxy")
                .or(() -> variable("all_proxy"))
                .map(this::parse)
                .orElse(new Route(chosen, Optional.empty()));
    }

    /** Returns the name under which a variable is set, if it is. */
    private Optional<String> variable(String name) {
        return Stream.of(name.toLowerCase(Locale.ROOT), name.toUpperCase(Locale.ROOT))
                .filter(spelling -> !value(spelling).isEmpty())
                .findFirst();
    }

    private String value(String variable) {
        return environment.getOrDefault(variable, "").strip();
    }

    /** Tells whether no_proxy lists the host or a domain above it, with or without the port, or is a star. */
    private boolean isExempt(URI address) {
        String host = "." + address.getHost().toLowerCase(Locale.ROOT);
        int usualPort = address.getScheme().equalsIgnoreCase("https") ? HTTPS_PORT : HTTP_PORT;
        List<String> spellings = List.of(
                host,
                host.replaceAll("[\\[\\]]", ""),
                host + ":" + (address.getPort() < 0 ? usualPort : address.getPort()));
        return variable("no_proxy").stream()
                .flatMap(name ->
                        Pattern.compile("[,\\s]+").splitAsStream(value(name).toLowerCase(Locale.ROOT)))
                .anyMatch(entry -> entry.equals("*")
                        || spellings.stream()
                                .anyMatch(spelling -> spelling.endsWith("." + entry.replaceFirst("^\\*?\\.", ""))));
    }

    private Route parse(String variable) {
        // The value is not quoted, since it may hold a password.
        String problem = variable
                + " is not of the form http://[USER:PASSWORD@]HOST:PORT or socks5://HOST:PORT; correct or unset it";
        try {
            URI proxy = new URI(value(variable).contains("://") ? value(variable) : "http://" + value(variable));
            boolean socks = Set.of("socks", "socks5", "socks5h").contains(String.valueOf(proxy.getScheme()));
            // An unescaped / ? or # in a password ends the host early, so that the user would pass for it.
            boolean cutLogin = (proxy.getRawPath() + proxy.getRawQuery() + proxy.getRawFragment()).contains("@");
            if (proxy.getHost() == null || cutLogin || !(socks || "http".equalsIgnoreCase(proxy.getScheme()))) {
                throw new DataException(problem);
            }
            int usualPort = socks ? SOCKS_PORT : HTTP_PORT;
            InetSocketAddress at = InetSocketAddress.createUnresolved(
                    proxy.getHost(), proxy.getPort() < 0 ? usualPort : proxy.getPort());
            return new Route(
                    new Proxy(socks ? Proxy.Type.SOCKS : Proxy.Type.HTTP, at),
                    Optional.ofNullable(proxy.getUserInfo()));
        } catch (URISyntaxException malformed) {
            throw new DataException(problem);
        }
    }
}
