package dev.throng.swarm.art;

/** Capitals and digits as strokes. Each pair of digits is a point on a grid from (0, 0) to (4, 6), with y up. */
final class Letters {
    static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789:,/";

    private static final String[] STROKES = String.join(
                    "|",
                    "000426 264440 0242|00063645443303 3342413000|4536160501103041|00063645413000|46060040 0333",
                    "460600 0333|45361605011030414323|0006 4046 0343|1636 2620 1030|4641301001|0006 461340 0313|060040",
                    "0006234640|00064046|100105163645413010|00063645443303|100105163645413010 2240|00063645443303 2340",
                    "453616050413334241301001|0646 2620|060110304146|062046|0610233046|0046 0640|062346 2320|06460040",
                    "100105163645413010 1234|152620 1030|05163645440040|0516364544334241301001 2333|30360242",
                    "460604344341301001|36160501103041423303|064610|13040516364544331302011030414233|10304145361605041343",
                    "2121 2424|2110|1036")
            .split("\\|");

    private Letters() {}

    static void paint(Painter painter, int letter) {
        for (String stroke : STROKES[letter].split(" ")) {
            float[] points = new float[stroke.length()];
            for (int at = 0; at < points.length; at++) {
                points[at] = 0.21f * (stroke.charAt(at) - '0' - (at % 2 == 0 ? 2 : 3));
            }
            painter.stroke(0.105f, 0xffffffff, points);
        }
    }
}
