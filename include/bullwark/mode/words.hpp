#pragma once

#include <array>
#include <string_view>

// Every word that a player reads. Braces are filled in by fmt, which checks them as it compiles.
namespace bullwark::words {

using Words = std::string_view;

/// What a first round says. Names in braces stand for the player's own controls.
struct Lesson {
    Words byMouseAndKeys;
    Words byPad;
    Words goal;
};

inline constexpr Words kWalkByMouseAndKeys = "Click or drag to walk, or steer with {steer}";
inline constexpr Words kWalkByPad = "Steer with the left stick";
inline constexpr Words kAimByMouseAndKeys =
    "Point and click to shoot, or aim with {steer} and shoot with {fire}";
inline constexpr Words kAimByPad = "Aim with the left stick, and shoot with {fire}";
inline constexpr Words kSwimByMouseAndKeys =
    "Steer with the mouse or {steer}. Hold the button or {fire} to fire";
inline constexpr Words kSwimByPad = "Steer with the left stick. Hold {fire} to fire";

// Classic
inline constexpr Words kClassic = "Classic";
inline constexpr Lesson kClassicLesson{kWalkByMouseAndKeys, kWalkByPad,
                                       "Push eggs and hatchlings up to the hedge, away from the monsters"};
inline constexpr Words kSaved = "Saved";
inline constexpr Words kLost = "Lost";
inline constexpr Words kWonHeadline = "Bullseye!";
inline constexpr Words kWonRemark = "You took the forest by the horns.";
inline constexpr Words kFlawlessRemark = "Unbeat-a-bull! Not one was eaten.";
inline constexpr Words kLostHeadline = "Bulldozed!";
inline constexpr Words kLostRemark = "Terri-bull. Too many were eaten.";
inline constexpr Words kSafeHerd = "Safe herd";
inline constexpr Words kSafeHerdDetail = "Lose {} or fewer";
inline constexpr Words kNoneLost = "None lost";
inline constexpr Words kNoneLostDetail = "Bring all home";
inline constexpr Words kParTime = "Par time";
inline constexpr Words kParTimeDetail = "Within {}";

// Raven Watch and Haunt
inline constexpr Words kRavenWatch = "Raven Watch";
inline constexpr Words kHaunt = "Haunt";
inline constexpr Lesson kRavensLesson{kAimByMouseAndKeys, kAimByPad,
                                      "Let no raven past. Ten hits in a row raise the multiplier"};
inline constexpr Lesson kHauntLesson{kAimByMouseAndKeys, kAimByPad,
                                     "Score 60 in a minute. Ten hits in a row raise the multiplier"};
inline constexpr Words kMultiplier = "×{}";
inline constexpr Words kRavensHeadline = "Caw-t out!";
inline constexpr Words kRavensRemark = "A raven slipped past the watch.";
inline constexpr Words kHauntWonHeadline = "Boo-llseye!";
inline constexpr Words kHauntWonRemark = "The hollow is quiet again.";
inline constexpr Words kHauntLostHeadline = "Spooked!";
inline constexpr Words kHauntLostRemark = "It takes {} points to clear the hollow.";
inline constexpr Words kOnFire = "On fire";
inline constexpr Words kOnFireDetail = "{} in a row";
inline constexpr Words kSharpEye = "Sharp eye";
inline constexpr Words kSharpEyeDetail = "{}% of {}+ shots";
inline constexpr Words kLongestStreak = "Longest streak";
inline constexpr Words kAim = "Aim";

// Smoke Sea
inline constexpr Words kSmokeSea = "Smoke Sea";
inline constexpr Words kVoyage = "The Voyage";
inline constexpr Lesson kSmokeLesson{kSwimByMouseAndKeys, kSwimByPad,
                                     "Beat 80 points in 30 s. Touch a golden fish to power up"};
inline constexpr Lesson kVoyageLesson{
    kSwimByMouseAndKeys, kSwimByPad, "Make each stage's points in time, and then sink what waits at the end"};
inline constexpr std::array<Words, 5> kStages{"Harbour Haze", "The Kelp Foundry", "Torpedo Storm",
                                              "Whale Deep", "The Furnace"};
inline constexpr Words kStageNumber = "Stage {} of {}";
inline constexpr Words kPointsToGo = "{} to go";
inline constexpr Words kGoalMet = "Goal met";
inline constexpr Words kBossLives = "Hull {}";
inline constexpr Words kSmokeWonHeadline = "Full steam!";
inline constexpr Words kSmokeWonRemark = "The sea is yours, captain.";
inline constexpr Words kSmokeLostHeadline = "All at sea!";
inline constexpr Words kSmokeLostRemark = "These waters ask for more than {} points.";
inline constexpr Words kBossEscapedRemark = "The beast of the Furnace got away.";
inline constexpr Words kSafeHarbour = "Safe harbour";
inline constexpr Words kSafeHarbourDetail = "Win the round";
inline constexpr Words kUnscratched = "Unscratched";
inline constexpr Words kUnscratchedDetail = "Win unrammed";
inline constexpr Words kWrecks = "Shot down";
inline constexpr Words kRammings = "Rammed";

// Burrow
inline constexpr Words kBurrow = "Burrow";
inline constexpr Lesson kBurrowLesson{"Run with {steer}. Up or {fire} jumps, and {call} butts",
                                      "Run with the left stick. {fire} jumps, and {call} butts",
                                      "Fetch the stolen egg. At a door, press up to go in"};
inline constexpr Words kRoomNumber = "Room {}";
inline constexpr Words kBurrowHeadline = "Daylight!";
inline constexpr Words kBurrowRemark = "Out of the burrow, and home with the eggs.";
inline constexpr Words kFullNest = "Full nest";
inline constexpr Words kFullNestDetail = "Find every egg";
inline constexpr Words kSureFooted = "Sure-footed";
inline constexpr Words kSureFootedDetail = "Never tumble";
inline constexpr Words kEggs = "Eggs";
inline constexpr Words kTumbles = "Tumbles";

// The campaign
inline constexpr Words kCampaign = "Campaign";
inline constexpr Lesson kHerdingLesson{
    "Hold {charge} to charge; {call} bellows",
    "Walk with the left stick. Hold {charge} to charge; {call} bellows",
    "Bring each wave's hatchlings to the haven. Each one lost costs a heart"};
struct Level {
    Words name;  ///< Of its file, and on the command line.
    Words title;
};
inline constexpr std::array<Level, 24> kLevels{
    {{"forest-1", "First Steps"},  {"forest-2", "Toad Bowling"},    {"forest-3", "Follow the Leader"},
     {"forest-4", "Old Stumps"},   {"forest-5", "The Garden Gate"}, {"forest-6", "Raven Ridge"},
     {"forest-7", "Fairy Ring"},   {"forest-8", "The Toad King"},   {"marsh-1", "Stuck in the Mud"},
     {"marsh-2", "Downstream"},    {"marsh-3", "Wormwood"},         {"marsh-4", "Will o' the Wisp"},
     {"marsh-5", "Hungry Garden"}, {"marsh-6", "Two Homes"},        {"marsh-7", "Lights Out"},
     {"marsh-8", "The Elder"},     {"hollow-1", "Thin Ice"},        {"hollow-2", "Cold Comfort"},
     {"hollow-3", "Silk Road"},    {"hollow-4", "Pinball"},         {"hollow-5", "The Locks"},
     {"hollow-6", "Deep Dark"},    {"hollow-7", "The Long March"},  {"hollow-8", "The Spider Queen"}}};
inline constexpr std::array<Words, 3> kBosses{"Toad King", "The Elder", "Spider Queen"};
inline constexpr std::array<Words, 3> kBossHints{"Charge a boulder into his mouth while it gapes",
                                                 "Stand behind a stone, and let it rush at you",
                                                 "Charge her into a pod"};
inline constexpr Words kLevelWonRemark = "Another stretch of the way is safe.";
inline constexpr Words kLocked = "Win the level before this one to open it";
inline constexpr Words kLevelWithBest = "{}.  Best: {}";
inline constexpr Words kHowToJoin = "To join a round, press a button on another pad, or Enter for the keys";
inline constexpr Words kEndingHeadline = "Home at last";
inline constexpr std::array<Words, 3> kEnding{
    "The king has croaked, the elder sleeps, and the queen has lost her thread.",
    "From the frosted hollow to the mushroom forest, every nest is quiet.",
    "And the bull? He stands at the hedge, a bulwark for good."};

// Endless
inline constexpr Words kEndless = "Endless";
inline constexpr Words kWave = "Wave";
inline constexpr Words kWaveNumber = "Wave {}";
inline constexpr Words kSeedNumber = "Seed {}";
inline constexpr Words kHearts = "Hearts";
inline constexpr Words kWaveCleared = "Wave {} cleared";
inline constexpr Words kChooseUpgrade = "Choose one. If you quit now, the run will wait for you";
inline constexpr Words kEndlessHeadline = "Overrun!";
inline constexpr Words kEndlessRemark = "That was seed {}.";
inline constexpr Words kWaveRider = "Wave rider";
inline constexpr Words kUnbowed = "Unbowed";
inline constexpr Words kClearWave = "Clear wave {}";
inline constexpr Words kGreatHerd = "Great herd";
inline constexpr Words kGreatHerdDetail = "Save {}";
inline constexpr Words kSavedInTime = "{} saved in {}";
struct Upgrade {
    Words title;
    Words effect;
};
inline constexpr std::array<Upgrade, 17> kUpgrades{
    {{"Frost Trail", "A charge leaves ice that sends enemies skidding"},
     {"Ember Trail", "A charge leaves fire that burns enemies and warms eggs"},
     {"Lullaby", "A bellow hatches every egg in earshot"},
     {"Thunder", "A bellow stuns enemies, and frees what they hold"},
     {"Echo", "Every bellow sounds again a second later"},
     {"Quake", "A charge ends in a shock that throws enemies back"},
     {"Ricochet", "A charge bounces off whatever it runs into"},
     {"Hair Trigger", "A charge has its full length at once"},
     {"Lodestone", "Eggs nearby roll toward you"},
     {"Piper", "Hatchlings that you pass fall in behind you"},
     {"Shell Helmet", "Each hatchling shrugs off its first bite"},
     {"Twins", "One plain egg in three holds two"},
     {"Lantern", "A firefly follows you, and thins any ghost near it"},
     {"Dominoes", "A routed enemy bursts, and throws the others back"},
     {"Warm Heart", "Eggs near you hatch fast, even cold ones"},
     {"Stampede", "When you charge, every hatchling sprints"},
     {"Second Wind", "Four hearts come back"}}};
inline constexpr Words kResumeRun = "Resume wave {}";
inline constexpr Words kNewRun = "New run";
inline constexpr Words kSeedOfTheDay = "Seed of the day";
inline constexpr Words kPlayThisSeed = "Play this seed";
inline constexpr Words kTypeASeed = "Type a seed";
inline constexpr Words kErase = "Del";

// The Great Hatch
inline constexpr Words kGreatHatch = "The Great Hatch";
inline constexpr Lesson kSwarmLesson{
    kHerdingLesson.byMouseAndKeys, kHerdingLesson.byPad,
    "Plug pits with boulders. The crowd follows your furrows, and comes to a bellow"};
inline constexpr Words kShareOfGoal = "{}% of {}%";
inline constexpr Words kShareSaved = "{}% saved";
inline constexpr Words kSwarmWonHeadline = "Tidal triumph!";
inline constexpr Words kSwarmLostHeadline = "Washed up!";
inline constexpr Words kSwarmRemark = "{} of {} reached the forest.";
inline constexpr Words kSaveShare = "Save {}%";
inline constexpr Words kHighTide = "High tide";
inline constexpr Words kGroundskeeper = "Groundskeeper";
inline constexpr Words kGroundskeeperDetail = "Plug every pit";

// The Glade
inline constexpr Words kGlade = "The Glade";
inline constexpr Lesson kGladeLesson{kWalkByMouseAndKeys, kWalkByPad,
                                     "Eat mushrooms to grow, or walk up into a gate to visit another game"};
inline constexpr Words kStillToEat = "Still to eat";
inline constexpr Words kGladeHeadline = "Full belly!";
inline constexpr Words kGladeRemark = "The hatchlings that you save live here as moths.";
inline constexpr Words kFeast = "Feast";
inline constexpr Words kFeastDetail = "Eat {} mushrooms";
inline constexpr Words kMothFriend = "Moth friend";
inline constexpr Words kMothFriendDetail = "House {} moths";
inline constexpr Words kMushrooms = "Mushrooms";
inline constexpr Words kMoths = "Moths";

// Playing
inline constexpr Words kScore = "Score";
inline constexpr Words kHighScore = "High score";
inline constexpr Words kHighScoreDetail = "Make {} points";
inline constexpr Words kArrowKeys = "the arrow keys";
inline constexpr Words kLeftStick = "the left stick";
inline constexpr Words kRightButton = "right-click";
inline constexpr Words kMiddleButton = "middle-click";
inline constexpr Words kEither = "{} or {}";
inline constexpr Words kDebugRound = "seed {}   tick {}";
inline constexpr Words kDebugTimes = "step {:.3f} ms   frame {:.1f} ms";

// Menus
inline constexpr Words kMoreGames = "More games";
inline constexpr Words kSettings = "Settings";
inline constexpr Words kControls = "Controls";
inline constexpr Words kCredits = "Credits";
inline constexpr Words kQuit = "Quit";
inline constexpr Words kPaused = "Paused";
inline constexpr Words kResume = "Resume";
inline constexpr Words kRestart = "Restart";
inline constexpr Words kMainMenu = "Main menu";
inline constexpr Words kStartOver = "Start over";
inline constexpr Words kPlayAlone = "Play alone";
inline constexpr Words kNextPage = "Next page";
inline constexpr Words kOwnLevels = "Your own Tiled maps appear here once they are in {}";
inline constexpr Words kCannotPlay = "Not playable";
inline constexpr Words kCannotPlayHelp = "Mend the map in Tiled, save it, and press {} to try again";
inline constexpr Words kMoreProblems = "...and {} more. 'bullwark check' lists them all";
inline constexpr Words kMapWarning = "Warning {} of {}: {}";
inline constexpr Words kPlayerJoined = "Player {} joined. To undo: {}, then Play alone";
inline constexpr Words kKeysJoined = "Enter gave the keys their own bull. To undo: {}, then Play alone";
inline constexpr Words kMove = "Move";
inline constexpr Words kSelect = "Select";
inline constexpr Words kBack = "Back";
inline constexpr Words kEnterKey = "Enter";
inline constexpr Words kEscapeKey = "Esc";

// Confirmations
inline constexpr Words kAreYouSure = "Are you sure?";
inline constexpr Words kKeepPlaying = "Keep playing";
inline constexpr Words kCancel = "Cancel";
inline constexpr Words kEndRun = "End the run";
inline constexpr Words kLeave = "Leave";
inline constexpr Words kEndRunQuestion = "This ends your run. It is recorded as it stands, with its medals.";
inline constexpr Words kEndRoundQuestion = "This ends a long round, and it will not be recorded.";
inline constexpr Words kStartOverQuestion =
    "This takes you back to the first room, without the eggs that you have found.";
inline constexpr Words kHowToConfirm = "Or press {} to confirm";
inline constexpr Words kRunRecorded = "Your last run was recorded: {}";

// Results
inline constexpr Words kAgain = "Again";
inline constexpr Words kOnward = "Onward";
inline constexpr Words kMap = "Map";
inline constexpr Words kTime = "Time";
inline constexpr Words kThisRound = "This round";
inline constexpr Words kBestRounds = "Best rounds";
inline constexpr Words kBestWithPlayers = "{}, {} players";
inline constexpr Words kBestWithCrowd = "Best with a crowd of {}";
inline constexpr Words kLostInTime = "{} lost in {}";
inline constexpr Words kOnePoint = "1 point";
inline constexpr Words kPoints = "{} points";
inline constexpr Words kNotPlayed = "Not played yet";
inline constexpr Words kNoRound = "–";
inline constexpr Words kNewBest = "New best!";
inline constexpr Words kHowToRestart = "Press {} to go again";
inline constexpr Words kBestRound = "Best: {}";

// Settings
inline constexpr Words kMusic = "Music";
inline constexpr Words kMusicHelp = "How loud the tunes are";
inline constexpr Words kEffects = "Effects";
inline constexpr Words kEffectsHelp = "How loud everything else is";
inline constexpr Words kGameSpeed = "Game speed";
inline constexpr Words kGameSpeedHelp = "Slows the whole forest. Best rounds still count";
inline constexpr Words kFullscreen = "Fullscreen";
inline constexpr Words kFullscreenHelp = "Fills the display";
inline constexpr Words kVsync = "Vertical sync";
inline constexpr Words kVsyncHelp = "Draws in time with the display";
inline constexpr Words kShakeAndFlashes = "Shake and flashes";
inline constexpr Words kShakeAndFlashesHelp = "Turn off for a calmer picture";
inline constexpr Words kOn = "On";
inline constexpr Words kOff = "Off";
inline constexpr Words kPercent = "{}%";

// Controls
inline constexpr std::array<Words, 12> kActions{
    "Up",     "Down",  "Left",    "Right",      "Fire, charge, jump", "Bellow, butt",
    "Rewind", "Pause", "Restart", "Fullscreen", "Debug view",         "Print state"};
inline constexpr std::array<Words, 16> kPadButtons{
    "–",          "A",           "B",  "X",  "Y",      "Back",     "Guide",    "Start",
    "Left stick", "Right stick", "LB", "RB", "Pad up", "Pad down", "Pad left", "Pad right"};
inline constexpr Words kUnnamedKey = "Key {}";
inline constexpr Words kKeyboard = "Keyboard";
inline constexpr Words kGamepad = "Gamepad";
inline constexpr Words kUseWasd = "Use {}";
inline constexpr Words kUseWasdHelp = "Steer with the left hand. The debug view moves to F3";
inline constexpr Words kReset = "Reset";
inline constexpr Words kResetHelp = "Back to the arrow keys and all the first choices";
inline constexpr Words kRebindHelp = "Select to change it. Menus always answer to their own controls";
inline constexpr Words kPressKey = "Press a key";
inline constexpr Words kPressButton = "Press a button";
inline constexpr Words kCancelHelp = "Esc, Start or a click cancels, and so does waiting {} s";

// Credits
struct Credit {
    Words role;
    Words names;
};
inline constexpr std::array kCreditLines{
    Credit{"Game, art and music", "The Bullwark developers"},
    Credit{"Built on", "SDL2, SDL2_image, SDL2_ttf, SDL2_mixer, FreeType"},
    Credit{"With", "fmt, CLI11, JSON for Modern C++, pugixml, SIMDe, zlib, Zstandard"},
    Credit{"Type", "Dosis by Edgar Tolentino and Pablo Impallari. Andika by SIL International"},
    Credit{"Instruments", "The MuseScore General sound font by S. Christian Collins, after Frank Wen"},
};
inline constexpr Words kThanks = "Thank you for playing. You are incredi-bull.";

// Notices about the profile
inline constexpr Words kSaveFailed = "Could not save your progress: {}";
inline constexpr Words kReadFailed = "Could not read your progress: {}";
inline constexpr Words kRestoredBackup =
    "Your profile was damaged, so the last good one is in use. Kept as {}: {}";
inline constexpr Words kStartedAfresh = "Your profile was damaged, so a new one is in use. Kept as {}: {}";

}  // namespace bullwark::words
