find_package(SFML 2.5 REQUIRED COMPONENTS audio)

pataphysic_layer(speech SOURCES elocution.cpp lips.cpp reciter.cpp synthesis.cpp
                 PUBLIC pataphysic::content
                 PRIVATE pataphysic::child pataphysic::files pataphysic::text sfml-audio
                         Threads::Threads)
