#include "unfold/app/request.hpp"

#include "unfold/app/job.hpp"

namespace unfold::app {

Status perform(const Request& request, Host& host) {
  const Job job(request, host);
  return job.command().run(job);
}

}  // namespace unfold::app
