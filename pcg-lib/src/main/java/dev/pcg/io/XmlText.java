package dev.pcg.io;

/** Text that stays text in an XML element or attribute. */
public final class XmlText {
    private XmlText() {}

    /** XML has no way to write most control characters, or half a surrogate pair; each becomes a question mark. */
    public static String escape(String text) {
        int at = 0;
        while (at < text.length() && isPlain(text.charAt(at))) {
            at++;
        }
        if (at == text.length()) {
            return text;
        }
        StringBuilder escaped = new StringBuilder().append(text, 0, at);
        while (at < text.length()) {
            int letter = text.codePointAt(at);
            at += Character.charCount(letter);
            switch (letter) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                case '\t', '\n', '\r' ->
                    escaped.append("&#x").append(Integer.toHexString(letter)).append(';');
                default -> escaped.appendCodePoint(isWritable(letter) ? letter : '?');
            }
        }
        return escaped.toString();
    }

    private static boolean isPlain(char letter) {
        return letter >= ' ' && letter <= '~' && letter != '&' && letter != '<' && letter != '>' && letter != '"';
    }

    private static boolean isWritable(int letter) {
        return (letter >= ' ' && letter < Character.MIN_SURROGATE)
                || (letter > Character.MAX_SURROGATE && letter != 0xFFFE && letter != 0xFFFF);
    }
}
