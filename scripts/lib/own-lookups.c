// Linked into the static program by static.args. To look up a name, glibc would load whatever
// libraries the host's nsswitch.conf lists, and one from another glibc can crash it. These two are built in.
#include <nss.h>

__attribute__((constructor)) static void use_own_lookups(void) {
  __nss_configure_lookup("hosts", "files dns");
  __nss_configure_lookup("passwd", "files");
  __nss_configure_lookup("services", "files");
}
