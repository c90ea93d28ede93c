#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int count, char** words) { return Catch::Session().run(count, words); }
