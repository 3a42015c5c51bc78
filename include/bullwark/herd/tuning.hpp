#pragma once

#include "bullwark/core/random.hpp"
#include "bullwark/core/step_clock.hpp"

namespace bullwark::herd {

/// The figures of a herding game, in world units and seconds. The defaults are Classic's.
struct Tuning {
    Vec2 field{1280, 720};
    float forestEdge = 260;  ///< Everything above this y is safe.
    int quota = 30;          ///< The round ends when so many are saved.
    int lossesAllowed = 5;
    int parSteps = 65 * kStepsPerSecond;

    float playerRadius = 30;
    float playerSpeed = 180;
    Rect playerBounds{30, 290, 1250, 690};

    float obstacleRadius = 40;
    Rect obstacleArea{125, 380, 1155, 600};
    float obstacleSpacing = 230;  ///< Between centres: an egg fits through any gap.
    int obstacleTries = 500;
    int maxObstacles = 10;
    int obstacleLooks = 12;

    float eggRadius = 40;
    Rect eggArea{80, 260, 1200, 640};
    int maxEggs = 5;
    int laySteps = kStepsPerSecond;
    int hatchSteps = 10 * kStepsPerSecond;
    int eggLooks = 3;

    float larvaRadius = 30;
    Range larvaSpeed{60, 120};
    int larvaLooks = 2;

    float enemyRadius = 30;
    Range enemySpeed{30, 210};
    int enemyCount = 5;
    Range enemyLead{150, 820};  ///< How far beyond the right edge one starts.
    float enemyExitX = -70;     ///< Far enough out that no part of a sprite still shows.
    int enemyLooks = 4;         ///< In each family.
};

}  // namespace bullwark::herd
