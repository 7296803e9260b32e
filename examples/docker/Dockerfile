# A build image with exactly the locked CUDA. Beside this file put gpuwright.lock, and install.sh and
# the Linux archive of a GPUwright release. --accept-license accepts NVIDIA's licences in your name.
#
#   docker build --build-arg SOURCE=http://files.lab.example/cuda -t lab/cuda .
FROM debian:bookworm-slim
ARG SOURCE=nvidia
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates g++ \
    && rm -rf /var/lib/apt/lists/*
COPY install.sh gpuwright-*-linux-x86_64.tar.gz gpuwright.lock /opt/gpuwright/
RUN GPUWRIGHT_INSTALL_DIR=/usr/local sh /opt/gpuwright/install.sh /opt/gpuwright \
    && gpuwright install --lock /opt/gpuwright/gpuwright.lock --source "$SOURCE" --yes --accept-license \
    && gpuwright cache clear
# RUN and "docker run" start no login shell, so they read no profile.
ENV CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH
