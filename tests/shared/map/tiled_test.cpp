#include <algorithm>
#include <string>

#include <gmock/gmock.h>

#include "pataphysic/map/movement.hpp"
#include "pataphysic/map/scenery.hpp"
#include "support/shipped_data.hpp"

namespace pataphysic::map {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string cell = "maps/cell.tmj";

/// A small room, with a wall down the right and a desk over tiles (0, 1) to (3, 1).
class TiledMap : public testing::Test, public support::ShippedData {
 public:
  TiledMap() {
    texts[cell] = R"({"width": 6, "height": 3, "tilewidth": 96, "tileheight": 96,
"orientation": "orthogonal", "infinite": false,
"tilesets": [{"firstgid": 1, "source": "../art/halls.tsj"},
             {"firstgid": 201, "source": "../art/furnishings.tsj"}],
"layers": [{"type": "tilelayer", "tintcolor": "#80ff0000",
  "data": [1, 1, 1, 1, 1, 19,
           2, 2, 2, 2, 2, 19,
           3, 3, 3, 3, 3, 19
  ]},
 {"type": "group", "layers": [{"type": "objectgroup", "objects": [
  {"gid": 201, "x": -12, "y": 204, "width": 408, "height": 224},
  {"type": "arrival", "name": "start", "x": 48, "y": 48},
  {"class": "door", "name": "out", "x": 0, "y": 192, "width": 192, "height": 96,
   "properties": [{"name": "to", "value": "garden"}, {"name": "level", "value": 3}]}]}]}]})";
  }

  Room room(const std::string& path = cell) const {
    std::vector<Fault> found;
    std::optional<Room> parsed = parse_room(path, reader(), found);
    if (!parsed) throw std::runtime_error(describe(found));
    return *parsed;
  }

  std::string faults() const {
    std::vector<Fault> found;
    EXPECT_FALSE(parse_map(cell, reader(), found));
    return describe(found);
  }
};

TEST_F(TiledMap, WallsStopFeetAndEyesButFurnitureOnlyFeet) {
  const Map map = room().map;
  EXPECT_EQ(map.solid,
            (std::vector<std::uint8_t>{0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 1}));
  EXPECT_EQ(std::ranges::count(map.opaque, 1), 3);
  EXPECT_TRUE(in_sight(map, centre_of(1, 0), centre_of(1, 2)));
}

TEST_F(TiledMap, SpotsKeepTheirShapeAndProperties) {
  const Map map = room().map;
  const Spot* door = map.find_spot("door", "out");
  ASSERT_NE(door, nullptr);
  EXPECT_TRUE(door->contains({1.9f, 2.5f}));
  EXPECT_FALSE(door->contains({2, 2.5f}));
  EXPECT_EQ(door->properties.at("to"), "garden");
  EXPECT_EQ(door->properties.at("level"), "3");
  EXPECT_EQ(map.find_spot("arrival", "out"), nullptr);
}

TEST_F(TiledMap, PiecesTakeTheirLayersTintAndStandOnTheirFootprints) {
  edit(cell, "\"gid\": 201", "\"gid\": 2147483849");
  const std::vector<Piece> pieces = room().scenery.pieces;
  EXPECT_EQ(pieces.front().tint, (Colour{255, 0, 0, 128}));
  EXPECT_TRUE(pieces.back().flip_x);
  EXPECT_LT(distance(pieces.back().foot, {2, 1.5f}), 1e-4);
}

TEST_F(TiledMap, AHiddenLayerStillStopsWalkers) {
  edit(cell, "\"tintcolor\"", R"("visible": false, "tintcolor")");
  const Room hidden = room();
  EXPECT_EQ(hidden.scenery.pieces.size(), 1);
  EXPECT_TRUE(hidden.map.is_solid(5, 0));
}

TEST_F(TiledMap, SavedOnWindowsIsTheSameMap) {
  const Map clean = room().map;
  add_mark_and_returns(cell);
  add_mark_and_returns("art/halls.tsj");
  const Map saved = room().map;
  EXPECT_EQ(saved.solid, clean.solid);
  EXPECT_EQ(saved.spots.back().line, clean.spots.back().line);
}

TEST_F(TiledMap, EveryBadTileIsReportedOnItsOwnLine) {
  const std::string first = edit(cell, "2, 2, 2", "2, 77, 2");
  const std::string second = edit(cell, "3, 19\n", "3, 999\n");
  EXPECT_EQ(faults(),
            first + "no tile set has a tile 77\n" + second + "no tile set has a tile 999");
}

TEST_F(TiledMap, AMistakeIsNamedWithItsLine) {
  struct Mistake {
    std::string from, to, cause;
  };
  const std::string clean = texts[cell];
  for (const auto& [from, to, cause] : std::vector<Mistake>{
           {"\"width\": 6", "\"width\": 100000", "\"width\" must be a whole number from 1 to 128"},
           {"\"orthogonal\"", "\"isometric\"", "the map must be orthogonal"},
           {"false", "true", "the map must not be infinite"},
           {"../art/halls.tsj", "gone.tsj", "maps/gone.tsj is missing"},
           {"../art/halls.tsj", "../../halls.tsj", "../halls.tsj lies outside"},
           {"halls.tsj", "halls.tsx", "save this tile set as JSON"},
           {"\"tintcolor\"", R"("encoding": "base64", "tintcolor")", "this encoding is not"},
           {"#80ff0000", "red", "\"red\" is not a colour"},
           {"[1, 1,", "[1,", "the layer has 17 tiles, but the map is 6 by 3"},
           {"2, 2, 2", "2, -2, 2", "this must be a whole number"},
           {"2, 2, 2", "2 2, 2", "this is not JSON"},
           {"\"gid\"", R"("rotation": 45, "gid")", "objects cannot be rotated"},
           {"\"x\": 48", R"("x": "48")", "\"x\" must be a number"},
           {"\"y\": 48", "\"y\": 144", "nobody can stand at arrival \"start\""},
           {R"("class": "door", "name": "out")", R"("class": "arrival", "name": "start")",
            "there is already a spot arrival \"start\""}}) {
    texts[cell] = clean;
    const std::string place = edit(cell, from, to);
    EXPECT_THAT(faults(), StartsWith(place + cause));
  }
}

TEST_F(TiledMap, ADoorThatIsWalledOffIsReported) {
  edit(cell, "2, 19", "19, 19");
  EXPECT_EQ(faults(), cell + R"(:13: door "out" cannot be reached from arrival "start")");
}

TEST_F(TiledMap, AThingMayLieOnFurniture) {
  edit(cell, "{\"class\"", R"({"type": "thing", "name": "bell", "x": 144, "y": 144}, {"class")");
  EXPECT_NE(room().map.find_spot("thing", "bell"), nullptr);
}

TEST_F(TiledMap, AMissingOrFalsePictureIsReportedInItsTileSet) {
  texts.erase("art/furnishings/desk.png");
  texts["art/halls.png"] = "GIF89a";
  EXPECT_EQ(faults(),
            "art/halls.tsj:1: art/halls.png is not a PNG image\n"
            "art/furnishings.tsj:3: art/furnishings/desk.png is missing");
}

TEST_F(TiledMap, ASheetWithFewerTilesThanItsSetClaimsIsReported) {
  edit("art/halls.tsj", "\"tilecount\": ", "\"tilecount\": 1");
  EXPECT_THAT(faults(), HasSubstr("a tile lies outside art/halls.png"));
}

TEST_F(TiledMap, AFileThatIsNoMapIsRefusedWithAReason) {
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "this is not JSON"},
           {"[]", "must be an object"},
           {"<?xml version=\"1.0\"?>", "save it from Tiled as JSON"},
           {std::string(5000, '['), "nesting is over the limit"},
           {std::string(3'000'000, ' '), "the file is over the limit"}}) {
    texts[cell] = bytes;
    EXPECT_THAT(faults(), HasSubstr(cause));
  }
  texts.erase(cell);
  EXPECT_EQ(faults(), cell + ": there is no such file");
}

TEST_F(TiledMap, EveryoneInTheEntranceIsInSightOfANewcomerAndAShortWalkAway) {
  const Map map = room("maps/entrance.tmj").map;
  const Spot* start = map.find_spot("arrival", "start");
  ASSERT_NE(start, nullptr);
  for (const char* name : {"karl", "teresa", "porter", "mourner", "student"}) {
    const Spot* post = map.find_spot("post", name);
    ASSERT_NE(post, nullptr) << name;
    EXPECT_LT(distance(start->centre(), post->centre()), 10) << name;
    EXPECT_TRUE(in_sight(map, start->centre(), post->centre())) << name;
  }
}

}  // namespace
}  // namespace pataphysic::map
