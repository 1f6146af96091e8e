package dev.throng.game.path;

/**
 * One line of a {@link ScenarioFile}: a start and a goal.
 *
 * @param startX the column of the start
 * @param startY the row of the start
 * @param goalX the column of the goal
 * @param goalY the row of the goal
 * @param length the length that the file gives for the shortest path
 */
public record Problem(int startX, int startY, int goalX, int goalY, double length) {}
