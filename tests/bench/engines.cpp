#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>
#include <vector>

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>
#include <unistd.h>

#include "bullwark/core/step_clock.hpp"
#include "bullwark/physics/circle_solver.hpp"
#include "scene.hpp"

namespace bullwark::bench {

namespace {

/// Everything that a game does for a step is timed: adding the bodies, solving, and reading them back.
class Bullwark final : public Engine {
public:
    explicit Bullwark(const Scene& scene) : scene_(scene) {
        for (const Circle& circle : scene.circles) movers_.push_back({circle, {}});
        table_.set(kLoose, kLoose, physics::Meeting::Jostle);
        table_.set(physics::kFixed, kLoose, physics::Meeting::Jostle);
        const std::array<Vec2, 4> corners{
            {{0, 0}, {scene.side, 0}, {scene.side, scene.side}, {0, scene.side}}};
        for (std::size_t i = 0; i < corners.size(); ++i)
            walls_.push_back({corners.at(i), corners.at((i + 1) % corners.size())});
    }

    void step() override {
        solver_.clear();
        for (std::size_t i = 0; i < movers_.size(); ++i) {
            const auto [circle, velocity] = movers_[i];
            solver_.add({kLoose, static_cast<int>(i)}, circle,
                        {velocity + scene_.accelerationOf(i, circle.centre, velocity) * kStepSeconds,
                         1 / (circle.radius * circle.radius)});
        }
        for (const Vec2 post : scene_.posts) solver_.add({physics::kFixed, -1}, {post, Scene::kFixedRadius});
        solver_.solve(table_, walls_);
        std::ranges::transform(
            solver_.bodies().first(movers_.size()), movers_.begin(),
            [](const physics::Body& body) { return Mover{body.circle, body.momentum.velocity}; });
    }

    Vec2 placeOf(std::size_t index) const override { return movers_[index].circle.centre; }

private:
    static constexpr physics::Kind kLoose = 1;

    /// What a game keeps of a body between steps.
    struct Mover {
        Circle circle;
        Vec2 velocity;
    };

    const Scene& scene_;
    std::vector<Mover> movers_;
    std::vector<physics::Wall> walls_;
    physics::ContactTable table_;
    physics::CircleSolver solver_;
};

class Box2d final : public Engine {
public:
    explicit Box2d(const Scene& scene) : scene_(scene) {
        world_.SetAllowSleeping(false);
        for (const Circle& circle : scene.circles) bodies_.push_back(addCircle(circle, b2_dynamicBody));
        for (const Vec2 post : scene.posts) addCircle({post, Scene::kFixedRadius}, b2_staticBody);

        const float side = scene.side / kUnitsPerMetre;
        const std::array<b2Vec2, 4> corners{{{0, 0}, {side, 0}, {side, side}, {0, side}}};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            b2EdgeShape edge;
            edge.SetTwoSided(corners.at(i), corners.at((i + 1) % corners.size()));
            addBody({}, b2_staticBody, edge);
        }
    }

    void step() override {
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            const Vec2 velocity = inUnits(bodies_[i]->GetLinearVelocity());
            bodies_[i]->SetLinearVelocity(
                inMetres(velocity + scene_.accelerationOf(i, placeOf(i), velocity) * kStepSeconds));
        }
        world_.Step(kStepSeconds, 8, 3);
    }

    Vec2 placeOf(std::size_t index) const override { return inUnits(bodies_[index]->GetPosition()); }

private:
    static constexpr float kUnitsPerMetre = 50;
    static b2Vec2 inMetres(Vec2 v) { return {v.x / kUnitsPerMetre, v.y / kUnitsPerMetre}; }
    static Vec2 inUnits(b2Vec2 v) { return Vec2{v.x, v.y} * kUnitsPerMetre; }

    b2Body* addCircle(Circle circle, b2BodyType type) {
        b2CircleShape shape;
        shape.m_radius = circle.radius / kUnitsPerMetre;
        return addBody(circle.centre, type, shape);
    }

    b2Body* addBody(Vec2 at, b2BodyType type, const b2Shape& shape) {
        b2BodyDef body;
        body.type = type;
        body.position = inMetres(at);
        body.fixedRotation = true;
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = 0;
        return world_.CreateBody(&body)->CreateFixture(&fixture)->GetBody();
    }

    const Scene& scene_;
    b2World world_{b2Vec2{0, 0}};
    std::vector<b2Body*> bodies_;
};

/// Debian's Chipmunk greets on standard output, where only JSON belongs, so that goes to standard error.
cpSpace* newSpace() {
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    cpSpace* space = cpSpaceNew();
    std::fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    return space;
}

/// With its own defaults: ten iterations, and no friction, bounce or sleep.
class Chipmunk final : public Engine {
public:
    explicit Chipmunk(const Scene& scene) : scene_(scene) {
        for (const auto& [centre, radius] : scene.circles) {
            cpBody* body = bodies_.emplace_back(cpSpaceAddBody(space_, cpBodyNew(radius * radius, INFINITY)));
            cpBodySetPosition(body, cpv(centre.x, centre.y));
            add(cpCircleShapeNew(body, radius, cpvzero));
        }
        cpBody* ground = cpSpaceGetStaticBody(space_);
        for (const Vec2 post : scene.posts)
            add(cpCircleShapeNew(ground, Scene::kFixedRadius, cpv(post.x, post.y)));
        const std::array corners{cpv(0, 0), cpv(scene.side, 0), cpv(scene.side, scene.side),
                                 cpv(0, scene.side)};
        for (std::size_t i = 0; i < corners.size(); ++i)
            add(cpSegmentShapeNew(ground, corners.at(i), corners.at((i + 1) % corners.size()), 0));
    }

    Chipmunk(const Chipmunk&) = delete;
    Chipmunk& operator=(const Chipmunk&) = delete;

    ~Chipmunk() override {
        cpSpaceFree(space_);
        std::ranges::for_each(shapes_, cpShapeFree);
        std::ranges::for_each(bodies_, cpBodyFree);
    }

    void step() override {
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            const Vec2 push = scene_.accelerationOf(i, placeOf(i), inUnits(cpBodyGetVelocity(bodies_[i])));
            cpBodySetForce(bodies_[i], cpvmult(cpv(push.x, push.y), cpBodyGetMass(bodies_[i])));
        }
        cpSpaceStep(space_, kStepSeconds);
    }

    Vec2 placeOf(std::size_t index) const override { return inUnits(cpBodyGetPosition(bodies_[index])); }

private:
    static Vec2 inUnits(cpVect v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
    void add(cpShape* shape) { shapes_.push_back(cpSpaceAddShape(space_, shape)); }

    const Scene& scene_;
    cpSpace* space_ = newSpace();
    std::vector<cpBody*> bodies_;
    std::vector<cpShape*> shapes_;
};

}  // namespace

std::unique_ptr<Engine> bullwarkEngine(const Scene& scene) {
    return std::make_unique<Bullwark>(scene);
}

std::unique_ptr<Engine> box2dEngine(const Scene& scene) {
    return std::make_unique<Box2d>(scene);
}

std::unique_ptr<Engine> chipmunkEngine(const Scene& scene) {
    return std::make_unique<Chipmunk>(scene);
}

}  // namespace bullwark::bench
