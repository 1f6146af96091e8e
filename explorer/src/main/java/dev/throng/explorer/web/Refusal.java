package dev.throng.explorer.web;

/** A request that is not served, with the status to send and a sentence for the user. */
public final class Refusal extends RuntimeException {
    public static final int BAD_REQUEST = 400;
    public static final int FORBIDDEN = 403;
    public static final int NOT_FOUND = 404;
    public static final int WRONG_METHOD = 405;
    public static final int TOO_LARGE = 413;
    public static final int ADDRESS_TOO_LONG = 414;
    public static final int FAILED = 500;
    public static final int UNAVAILABLE = 503;

    private static final long serialVersionUID = 1;

    final int status;

    public Refusal(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }
}
