// run(team, work), for every kind of TeamJob.
#pragma once

#include "kernels/common/team/inspections.hpp"
#include "kernels/common/team/ldl.hpp"
#include "kernels/common/team/lu.hpp"
#include "kernels/common/team/qr.hpp"
