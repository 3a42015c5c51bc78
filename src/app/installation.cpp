#include "bullwark/app/installation.hpp"

#include "bullwark/app/asset_check.hpp"
#include "bullwark/platform/images.hpp"
#include "bullwark/platform/keyboard.hpp"
#include "bullwark/platform/paths.hpp"

namespace bullwark {

Launch withInstallation(Launch launch) {
    launch.assets = platform::findAssets();
    checkAssets(launch.assets);
    launch.keyNames = platform::keyName;
    launch.checkImage = platform::checkImage;
    return launch;
}

}  // namespace bullwark
