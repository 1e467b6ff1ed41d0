pataphysic_layer(sight SOURCES chair.cpp placement.cpp sighting.cpp steadiness.cpp tuning.cpp
                               watch.cpp
                 PUBLIC pataphysic::child
                 PRIVATE pataphysic::files pataphysic::mind pataphysic::text
                         nlohmann_json::nlohmann_json Threads::Threads)
