#include "base/platform/cgroups.hpp"

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace life::test {

TEST_CASE("the tightest limit of a cgroup and those above it counts, in both layouts", "[core]") {
  const Sandbox sandbox;
  const std::string root = sandbox.path("");
  sandbox.output("mkdir -p proc/self sys/fs/cgroup/{job/step,cpu\\,cpuacct/job,memory/job}");
  CHECK(cgroup_memory(root) == UINT64_MAX);
  CHECK(cgroup_threads(root) == UINT64_MAX);

  sandbox.write("proc/self/cgroup", "0::/job/step\n");
  sandbox.write("sys/fs/cgroup/job/step/memory.max", "max\n");
  sandbox.write("sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
  sandbox.write("sys/fs/cgroup/job/memory.max", "9000\n");
  sandbox.write("sys/fs/cgroup/job/cpu.max", "250000 100000\n");
  CHECK(cgroup_memory(root) == 9000);
  CHECK(cgroup_threads(root) == 3);
  sandbox.write("sys/fs/cgroup/job/step/memory.high", "7000\n");
  CHECK(cgroup_memory(root) == 7000);

  sandbox.write("proc/self/cgroup", "4:memory:/job\n3:cpu,cpuacct:/job\n");
  sandbox.write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "5000\n");
  sandbox.write("sys/fs/cgroup/cpu,cpuacct/job/cpu.cfs_quota_us", "-1\n");
  sandbox.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "200000\n");
  sandbox.write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  CHECK(cgroup_memory(root) == 5000);
  CHECK(cgroup_threads(root) == 2);
}

}  // namespace life::test
