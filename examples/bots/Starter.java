// A Snake bot to start from. Watch it with `snake --pilot FILE`, and press R after each edit.
// It needs a JDK, 11 or later, and nothing else.
//
// For each step it reads one line of JSON, and prints one move: U, R, D or L.
// To see a value, print it with a label: System.out.println("head " + x). A bare direction would count as a move.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

// Not public, so that the file may have any name.
class Starter {
    static final Map<String, int[]> STEPS =
            Map.of("U", new int[] {0, -1}, "R", new int[] {1, 0}, "D", new int[] {0, 1}, "L", new int[] {-1, 0});

    /**
     * Takes the safe move that ends nearest to food. Can you do better?
     *
     * <p>A turn has "safe" (the moves that hit nothing), "food" (cells, each as x and y from the top left),
     * "snakes" (each with "body", head first, "heading", "score" and "alive"), "you" (your place among them),
     * "board" (rows of text), "width", "height", "wrap", "step" and "bonus".
     */
    static String choose(Json turn) {
        Json head = turn.get("snakes").get(turn.get("you").number()).get("body").get(0);
        String best = "U";
        int nearest = Integer.MAX_VALUE;
        for (Json move : turn.get("safe").items) {
            int x = head.get(0).number() + STEPS.get(move.text)[0];
            int y = head.get(1).number() + STEPS.get(move.text)[1];
            for (Json food : turn.get("food").items) {
                int distance = Math.abs(x - food.get(0).number()) + Math.abs(y - food.get(1).number());
                if (distance < nearest) {
                    nearest = distance;
                    best = move.text;
                }
            }
        }
        return best;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            System.out.println(choose(Json.parse(line)));
            System.out.flush();
        }
    }
}

/** Just enough JSON for a turn, as the JDK has none. Strings, numbers, true, false and null are all text. */
class Json {
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\[\\]{}]|[-+.\\w]+");

    final Map<String, Json> fields = new HashMap<>();
    final List<Json> items = new ArrayList<>();
    String text = "";

    Json get(String name) {
        return fields.get(name);
    }

    Json get(int index) {
        return items.get(index);
    }

    int number() {
        return Integer.parseInt(text);
    }

    static Json parse(String line) {
        return read(TOKEN.matcher(line));
    }

    /** The next value, or null at a closing bracket. */
    private static Json read(Matcher tokens) {
        String token = tokens.find() ? tokens.group() : "]";
        Json value = new Json();
        if (token.equals("]") || token.equals("}")) {
            return null;
        } else if (token.equals("[")) {
            for (Json item = read(tokens); item != null; item = read(tokens)) {
                value.items.add(item);
            }
        } else if (token.equals("{")) {
            for (Json name = read(tokens); name != null; name = read(tokens)) {
                value.fields.put(name.text, read(tokens));
            }
        } else {
            value.text = token.startsWith("\"") ? token.substring(1, token.length() - 1) : token;
        }
        return value;
    }
}
