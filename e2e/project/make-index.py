# Writes simple/ and whl/cuNNN/, as PyPI and PyTorch lay them out, with small packages of our own.
import sys

from wheels import build_tools, sdist, stand_in, wheel


def source(name, version, on_build):
    """A package with no wheel, whose build runs `on_build`."""
    script = "import os, sys, time, setuptools\nif 'bdist_wheel' in sys.argv:\n    %s\n" % on_build
    script += "setuptools.setup(name=%r, version=%r, py_modules=[])\n" % (name, version)
    sdist(name, version, {"setup.py": script})


def pytorch(index, release, cuda, local):
    tagged = release + local
    files = {
        "torch/__init__.py": stand_in("torch.py"),
        "torch/version.py": "__version__ = %r\ncuda = %r\n" % (tagged, cuda),
        "torch/utils/__init__.py": "def main(): print('torchrun')\n",
        "torch/utils/cpp_extension.py": stand_in("cpp_extension.py"),
        "torch/lib/%s.txt" % ("cuda" if cuda else "cpu"): tagged,
    }
    requires = ["filelock"] + (["nvidia-cusparse-cu12", "nvidia-cublas-cu12"] if cuda else [])
    wheel(index, "torch", tagged, files, requires, "torchrun = torch.utils:main\n")
    _, minor, patch = release.split(".")
    for name, version in [("torchaudio", release), ("torchvision", "0.%d.%s" % (int(minor) + 15, patch))]:
        check = "import torch\nassert torch.__version__ == %r, 'built for another PyTorch'\n" % tagged
        wheel(index, name, version + local, {name + "/__init__.py": check}, ["torch==" + release])


for release in ["2.4.1", "2.5.1"]:
    pytorch("whl/cu124", release, "12.4", "+cu124")
    pytorch("whl/cpu", release, None, "+cpu")
    # As on Windows, PyPI's build is for the CPU.
    pytorch("simple", release, None, "")
if len(sys.argv) > 2:
    release, cuda = sys.argv[2:]
    tag = "cu" + cuda.replace(".", "")
    pytorch("whl/" + tag, release, cuda, "+" + tag)
wheel("simple", "torchaudio", "2.11.0", {"torchaudio/__init__.py": "raise ImportError('for later ones')"})
for library in ["cusparse", "cublas"]:
    files = {"nvidia/__init__.py": "", "nvidia/%s/include/%s.h" % (library, library): "#define FROM_WHEEL 7\n"}
    wheel("simple", "nvidia-%s-cu12" % library, "12.4.0", files)
for name in ["filelock", "ninja", "packaging", "psutil"]:
    wheel("simple", name, "99.0", {"stand_in_%s.py" % name: ""})
for version in ["1.0", "2.0"]:
    wheel("simple", "helper", version, {"helper/__init__.py": "version = %r\n" % version})
    wheel("simple", "six", version + ".99", {"six.py": ""})
wheel("simple", "old-friend", "1.0", {"old_friend.py": ""}, ["helper<2"])
wheel("simple", "holds-torch", "1.0", {"holds_torch.py": ""}, ["torch==2.4.1"])
wheel("simple", "only-for-mac", "1.0", {"only_for_mac.py": ""}, tag="py3-none-macosx_11_0_arm64")
source("fails", "1.0", "sys.exit('error: this build always fails')")
source("lingers", "1.0", "open(os.environ['LINGERS'], 'w').write(str(os.getpid())); time.sleep(120)")
build_tools()
